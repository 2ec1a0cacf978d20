// Plays the computer's cues. None is fetched until the person has switched the sound on.

const SECONDS_APART = 0.15;
const sounds = new Map();
let audio = null;

// A browser lets sound start only from a tap.
export function switchSound(on) {
  audio?.close();
  audio = on ? new AudioContext() : null;
}

async function load(name) {
  const response = await fetch(`/sounds/${name}`);
  return audio.decodeAudioData(await response.arrayBuffer());
}

export function play(cues) {
  if (!audio) return;
  audio.resume();
  cues.forEach(async (name, place) => {
    if (!sounds.has(name)) sounds.set(name, load(name));
    try {
      const source = new AudioBufferSourceNode(audio, { buffer: await sounds.get(name) });
      source.connect(audio.destination);
      source.start(audio.currentTime + place * SECONDS_APART);
    } catch {
      sounds.delete(name); // The link was down. No fact is lost, since the words carry them all.
    }
  });
}
