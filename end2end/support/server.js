// Runs the real `tengen` binary on a free port, in an empty folder of its own.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtemp, rm } from "node:fs/promises";
import { connect, createServer } from "node:net";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";

const HOST = "127.0.0.1";

export const BINARY = resolve(
  process.env.TENGEN_BINARY ?? join(import.meta.dirname, "../../target/debug/tengen"),
);

async function freePort() {
  const probe = createServer().listen(0, HOST);
  await once(probe, "listening");
  const { port } = /** @type {import("node:net").AddressInfo} */ (probe.address());
  await once(probe.close(), "close");
  return port;
}

/** @param {number} port */
async function listening(port) {
  const socket = connect(port, HOST);
  try {
    await once(socket, "connect");
    return true;
  } catch {
    return false;
  } finally {
    socket.destroy();
  }
}

export class Server {
  /** @type {import("node:child_process").ChildProcess | undefined} */
  #process;
  /** Everything that the server has printed. */
  log = "";

  /**
   * @param {number} port
   * @param {string} directory
   * @param {string[]} flags
   */
  constructor(port, directory, flags) {
    this.port = port;
    this.directory = directory;
    this.flags = flags;
    this.url = `http://${HOST}:${port}`;
    this.database = join(directory, "tengen.db");
  }

  /** @param {string[]} flags */
  static async launch(flags = []) {
    const server = new Server(await freePort(), await mkdtemp(join(tmpdir(), "tengen-")), flags);
    await server.start();
    return server;
  }

  /** Starts on the same port and database as before, and waits until it listens. */
  async start(binary = BINARY) {
    const flags = ["--listen", `${HOST}:${this.port}`, "--database", this.database, ...this.flags];
    const child = spawn(binary, flags, { cwd: this.directory });
    for (const stream of [child.stdout, child.stderr]) {
      stream.on("data", (text) => (this.log += text));
    }
    await once(child, "spawn");
    this.#process = child;
    while (!(await listening(this.port))) {
      if (!this.#running) throw new Error(`the server stopped at once:\n${this.log}`);
      await sleep(25);
    }
  }

  get #running() {
    return this.#process?.exitCode === null && this.#process.signalCode === null;
  }

  /**
   * By default this is a crash. Pass "SIGTERM" for an orderly shutdown.
   * @param {NodeJS.Signals} signal
   */
  async stop(signal = "SIGKILL") {
    if (!this.#process || !this.#running) return;
    const exit = once(this.#process, "exit");
    this.#process.kill(signal);
    await exit;
  }

  async restart() {
    await this.stop();
    await this.start();
  }

  /** An upgrade: an orderly shutdown, and a start of this binary. */
  async replace(binary = BINARY) {
    await this.stop("SIGTERM");
    await this.start(binary);
  }

  async dispose() {
    await this.stop();
    await rm(this.directory, { recursive: true, force: true });
  }
}
