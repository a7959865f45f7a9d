title = Double atari

diagonal-prompt = Look for two chains that have two liberties each and share one of them. Capture one of the marked stones in two moves.
diagonal-solved = Stones on a diagonal are not joined, and the point between them is where double ataris happen.

second-line-prompt = Count each marked stone’s liberties. Capture one of them in two moves.
second-line-solved = White kept the stone nearer the centre, and you took the other.

chains-prompt = It works against longer chains too. Capture one of the marked pairs in two moves.
chains-solved = Two stones captured. The size of a chain does not matter, only its liberties.

side-prompt = Stones on the edge are often short of liberties. Capture some marked stones in two moves.
side-solved = One point threatened both chains, and White could answer only once.

unmarked-prompt = Nothing is marked now, as in a game. Find the double atari, and capture in two moves.
unmarked-solved = Well spotted. Whenever a chain drops to two liberties, look at its neighbours.

guarded-prompt = Two points look like a double atari, but White guards one of them. Capture a marked stone in two moves.
guarded-taken = Your stone had only one liberty there, so White simply captures it.
guarded-joined = White connects the pair that was in danger. The other pair was guarded all along.
guarded-solved = Right. Before a double atari, check that your own stone has more than one liberty.

prepare-prompt = These stones share no liberty yet. Drive one toward the other, and capture in three moves.
prepare-onward = White runs, and now the two chains share a liberty.
prepare-solved = The first atari set up the second. That is reading: seeing a position before it is on the board.

## Said in more than one position

joined = White plays on the shared liberty and joins the two chains. That was the point to take.
both-saved = White saves the other chain too. It had one liberty left, and you could have filled it.
