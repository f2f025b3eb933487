// The desk's bell.

const audio = new AudioContext();

export function isMuted() {
  return audio.state !== "running";
}

export function unmute() {
  return audio.resume();
}

export function ring(isEmergency) {
  if (isMuted()) return;
  for (const [index, pitch] of (isEmergency ? [988, 784, 988, 784, 988] : [659, 880]).entries()) {
    const tone = new OscillatorNode(audio, { frequency: pitch });
    tone.connect(new GainNode(audio, { gain: 0.3 })).connect(audio.destination);
    tone.start(audio.currentTime + index / 4);
    tone.stop(audio.currentTime + index / 4 + 0.2);
  }
}
