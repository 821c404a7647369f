"""The committed music and sounds, measured, and the player that fades between the pieces."""

import re
import wave
from itertools import pairwise
from unittest.mock import Mock

import numpy as np
import pytest
from panda3d.core import AudioSound, Datagram, MovieAudio
from pyloudnorm import Meter

from diedie.ui.art.soundtrack import FIRST_FROST, LAMPLIGHT, TRACKS, track_of
from diedie.ui.engine import assets, sound_device
from diedie.ui.engine.sound import Sounds
from models import make_sounds
from models.make_music import LOUDNESS, RATE, score_of
from models.scores.midi import midi_file
from models.scores.notation import Tune, read_harmony, read_tune
from models.scores.performance import perform
from models.scores.voicing import has_parallels, voiced
from tests.support import ROOT


@pytest.fixture(scope="module", params=TRACKS, ids=lambda track: track.name)
def recording(request):
    """As the game's own decoder reads it."""
    cursor = MovieAudio.get(assets.panda_path(assets.model_path("music", f"{request.param.name}.ogg"))).open()
    cursor.read_samples(round(cursor.length() * cursor.audio_rate()), pcm := Datagram())
    return request.param, np.frombuffer(bytes(pcm), "<i2").reshape(-1, 2) / 32768


def test_a_piece_is_as_long_as_its_score_and_does_not_clip(recording):
    track, samples = recording
    assert 90 < len(samples) / RATE == pytest.approx(perform(score_of(track.name)).seconds, abs=0.02)
    assert np.abs(samples).max() < 0.8


@pytest.mark.slow
def test_a_piece_is_evenly_loud(recording):
    _, samples = recording
    lufs = Meter(RATE).integrated_loudness
    assert lufs(samples) == pytest.approx(LOUDNESS, abs=0.5)
    passages = [lufs(some) for some in np.array_split(samples, 12)]
    assert LOUDNESS - 6 < min(passages) < max(passages) < LOUDNESS + 4


def test_a_piece_loops_without_a_click_or_a_gap(recording):
    _, samples = recording
    end, start = samples[-RATE // 100 :], samples[: RATE // 100]
    assert np.abs(np.diff(np.vstack([end[-3:], start[:3]]), 2, axis=0)).max() < 0.006
    assert 0.5 < start.std() / end.std() < 2


def test_a_piece_is_in_the_key_that_the_cascade_plays_in(recording):
    track, samples = recording
    blocks = samples[: len(samples) // 16384 * 16384].mean(axis=1).reshape(-1, 16384)
    hertz, power = np.fft.rfftfreq(16384, 1 / RATE)[40:800], (np.abs(np.fft.rfft(blocks)) ** 2).sum(axis=0)[40:800]
    tones = np.bincount(np.round(12 * np.log2(hertz / 261.63)).astype(int) % 12, power) / power.sum()
    assert sum(tones[track.key.semitones(step) % 12] for step in range(5)) > 0.62


@pytest.mark.parametrize("track", TRACKS, ids=lambda track: track.name)
def test_a_score_fills_its_bars_and_its_voices_move_without_parallels(track):
    score = score_of(track.name)
    assert score.track is track
    for section in score.sections:
        tunes = [line for line in section.lines.values() if isinstance(line, Tune)]
        assert {tune.notes.count("|") for tune in tunes} <= {section.harmony.count("|")}
        notes = [note for tune in tunes for note in read_tune(tune, score.beats)]
        voicings = voiced(read_harmony(section.harmony, score.beats), notes)
        assert not any(has_parallels(*pair) for pair in pairwise(voicings))


def test_a_parts_midi_file_holds_its_notes_at_their_times():
    parts, seconds = perform(score_of(LAMPLIGHT.name))
    part, notes = next(iter(parts.items()))
    messages = list(midi_file(part, notes, seconds + 1))
    times = np.cumsum([message.time for message in messages])
    struck = [
        (time, each.note, each.velocity) for time, each in zip(times, messages, strict=True) if each.type == "note_on"
    ]
    assert np.array(struck) == pytest.approx(np.array(notes)[:, [0, 2, 3]], abs=0.001)
    assert (messages[0].program, times[-1]) == (part.program, pytest.approx(seconds + 1, abs=0.001))


def test_the_music_is_small_and_ships_with_its_instruments_licence():
    folder = assets.model_path("music")
    assert sum(path.stat().st_size for path in folder.iterdir()) < 7_000_000
    assert "Frank Wen" in (folder / "LICENCE.txt").read_text(encoding="ascii")
    assert track_of("nowhere") is LAMPLIGHT


def listening():
    """A stand-in for OpenAL, and the sounds that it has been asked for."""
    made = []

    def get_sound(path, *_):
        made.append(Mock(file=path.get_basename(), **{"status.return_value": AudioSound.PLAYING}))
        return made[-1]

    return Mock(get_sound=get_sound), made


def sounds_and_streams():
    """The game's sounds on a stand-in, and whatever is loaded after the device's own probe."""
    manager, made = listening()
    sounds = Sounds(manager)
    made.clear()
    return sounds, made, manager


def volumes(stream):
    return [call.args[0] for call in stream.set_volume.call_args_list]


def run(sounds, track, seconds, is_muted=False):
    for _ in range(seconds * 30):
        sounds.update(track, 1 / 30, is_muted)


def test_one_piece_fades_out_before_the_next_fades_in_and_the_stream_is_always_refilled():
    sounds, streams, manager = sounds_and_streams()
    run(sounds, LAMPLIGHT, 2)
    run(sounds, FIRST_FROST, 4)
    first, second = streams
    assert (first.file, second.file) == ("lamplight.ogg", "first-frost.ogg")
    assert (first.stop.called, second.stop.called, manager.update.call_count) == (True, False, 180)
    assert max(volumes(first)) == volumes(second)[-1] == 1 and volumes(first)[-1] < 0.01
    assert all(np.abs(np.diff(volumes(stream))).max() < 0.06 for stream in streams)


def test_a_piece_that_is_held_plays_on_through_other_places():
    sounds, *_ = sounds_and_streams()
    sounds.music.keeps_piece = True
    run(sounds, LAMPLIGHT, 2)
    run(sounds, FIRST_FROST, 4)
    assert sounds.music.playing == LAMPLIGHT


def test_music_that_is_turned_off_stops_and_a_hush_passes():
    sounds, streams, _ = sounds_and_streams()
    run(sounds, LAMPLIGHT, 2)
    sounds.music.hush()
    run(sounds, LAMPLIGHT, 2)
    assert min(volumes(streams[0])[50:]) < 0.5 < volumes(streams[0])[-1] == 1
    sounds.music.volume = 0
    run(sounds, LAMPLIGHT, 2)
    assert [stream.stop.called for stream in streams] == [True]


def test_muting_stops_even_a_held_piece_and_starts_no_sound():
    sounds, made, _ = sounds_and_streams()
    sounds.music.keeps_piece = True
    run(sounds, LAMPLIGHT, 2)
    run(sounds, LAMPLIGHT, 2, is_muted=True)
    sounds.play("creak")
    assert [(each.file, each.stop.called) for each in made] == [("lamplight.ogg", True)]


def test_a_lost_device_is_fed_nothing_and_the_next_one_gets_every_sound_anew(monkeypatch):
    (lost, old), (found, new) = listening(), listening()
    opened = Mock(side_effect=[Mock(is_valid=lambda: False), found])
    monkeypatch.setattr(sound_device, "AudioManager", Mock(create_AudioManager=opened))
    sounds = Sounds(lost)
    run(sounds, LAMPLIGHT, 3)
    sounds.play("creak")
    probe, stream, creak = old
    probe.status.return_value = AudioSound.READY
    sounds.update(LAMPLIGHT, 1 / 30)
    assert stream.stop.called
    run(sounds, LAMPLIGHT, 1)
    assert (lost.shutdown.call_count, opened.call_count) == (1, 1)
    run(sounds, LAMPLIGHT, 2)
    sounds.play("creak")
    assert [each.file for each in new[1:]] == ["lamplight.ogg", "creak.wav"]
    assert creak.play.call_count == 1


def test_notes_climb_the_scale_of_the_piece_that_is_playing():
    sounds, made, _ = sounds_and_streams()
    run(sounds, FIRST_FROST, 1)
    for step in range(6):
        sounds.play_note(step)
    rates = [voice.set_play_rate.call_args.args[0] for voice in made[1:7]]
    assert 12 * np.log2(rates) == pytest.approx([4, 7, 9, 11, 14, 16])  # E G A B D E
    assert max(map(FIRST_FROST.key.semitones, range(99))) == 4 + 24


def test_every_sound_that_the_game_names_is_made_and_none_clips():
    source = "\n".join(path.read_text(encoding="utf-8") for path in (ROOT / "diedie" / "ui").rglob("*.py"))
    named = set(re.findall(r'(?:sounds\.play|\._play|\._sound|sounds\.append)\("(\w+)"', source))
    assert {"shatter", "gem", "gust", "thaw", "pick"} <= named <= set(make_sounds.sounds())
    assert all(0.2 < np.abs(committed(name)).max() < 0.9 for name in make_sounds.sounds())


def committed(name):
    with wave.open(str(assets.model_path("sounds", f"{name}.wav"))) as file:
        return np.frombuffer(file.readframes(file.getnframes()), "<i2") / 32768


def test_wood_dice_and_stone_knock_at_least_an_octave_apart():
    def brightness(samples):
        return np.average(np.fft.rfftfreq(len(samples), 1 / make_sounds.RATE), weights=abs(np.fft.rfft(samples)) ** 2)

    wood, dice, stone = (brightness(committed(name)) for name in ("wood", "click", "stone"))
    assert 4 * wood < 2 * dice < stone
