//! Sounds, synthesised on the spot, and a short vibration.

use std::cell::OnceCell;
use std::time::Duration;

use leptos::prelude::*;
use tengen_rules::{Move, Turn};
use wasm_bindgen::JsValue;
use web_sys::{AudioContext, OscillatorType};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Sound {
    Stone,
    Capture,
    Pass,
    LowTime,
}

impl Sound {
    pub(crate) fn of(turn: Turn) -> Self {
        match (turn.played, turn.captured) {
            (Move::Pass, _) => Self::Pass,
            (_, 0) => Self::Stone,
            _ => Self::Capture,
        }
    }
}

/// A decaying tone: delay and length in seconds, pitch in hertz, and loudness.
struct Tone(f64, f64, f32, f32);

/// Partials that share no harmony and die fast are heard as a knock on wood.
const KNOCK: [Tone; 4] = [
    Tone(0.0, 0.09, 190.0, 0.3),
    Tone(0.0, 0.06, 830.0, 0.22),
    Tone(0.0, 0.035, 1970.0, 0.16),
    Tone(0.0, 0.02, 3400.0, 0.1),
];
const RATTLE: [Tone; 3] =
    [Tone(0.13, 0.04, 2900.0, 0.12), Tone(0.19, 0.04, 3700.0, 0.1), Tone(0.23, 0.06, 2500.0, 0.08)];
const SIGH: [Tone; 2] = [Tone(0.0, 0.25, 523.0, 0.12), Tone(0.13, 0.4, 392.0, 0.12)];
const BEEPS: [Tone; 2] = [Tone(0.0, 0.18, 988.0, 0.18), Tone(0.2, 0.18, 988.0, 0.18)];

pub(crate) fn play(sound: Sound) {
    // After the next paint, since opening the audio device can take longer than drawing a stone.
    let soon = move || set_timeout(move || drop(play_now(sound)), Duration::ZERO);
    // A hidden tab paints nothing, and is where a sound matters most.
    if document().hidden() { soon() } else { request_animation_frame(soon) }
}

fn play_now(sound: Sound) -> Result<(), JsValue> {
    let navigator = window().navigator();
    let field = |of: &JsValue, name: &str| js_sys::Reflect::get(of, &name.into());
    // Until the person has touched the page, browsers refuse both, and complain.
    let touched = field(&navigator, "userActivation").and_then(|it| field(&it, "hasBeenActive"));
    if touched.is_ok_and(|touched| touched.is_falsy()) {
        return Ok(());
    }
    let (voices, vibration_ms): (&[&[Tone]], u32) = match sound {
        Sound::Stone => (&[&KNOCK], 10),
        Sound::Capture => (&[&KNOCK, &RATTLE], 30),
        Sound::Pass => (&[&SIGH], 20),
        Sound::LowTime => (&[&BEEPS], 80),
    };
    if field(&navigator, "vibrate")?.is_function() {
        navigator.vibrate_with_duration(vibration_ms);
    }
    thread_local!(static AUDIO: OnceCell<Result<AudioContext, JsValue>> = const { OnceCell::new() });
    let audio = AUDIO.with(|audio| audio.get_or_init(AudioContext::new).clone())?;
    let _ = audio.resume();
    voices.iter().copied().flatten().try_for_each(|tone| strike(&audio, tone))
}

fn strike(
    audio: &AudioContext,
    &Tone(delay, length, pitch, loudness): &Tone,
) -> Result<(), JsValue> {
    let start = audio.current_time() + delay;
    let (oscillator, volume) = (audio.create_oscillator()?, audio.create_gain()?);
    oscillator.set_type(OscillatorType::Sine);
    oscillator.frequency().set_value(pitch);
    volume.gain().set_value_at_time(loudness, start)?;
    volume.gain().exponential_ramp_to_value_at_time(0.001, start + length)?;
    oscillator.connect_with_audio_node(&volume)?.connect_with_audio_node(&audio.destination())?;
    oscillator.start_with_when(start)?;
    oscillator.stop_with_when(start + length)
}
