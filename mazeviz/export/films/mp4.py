"""Streams frames into an H.264 video."""

from collections.abc import Iterator
from importlib.util import find_spec
from itertools import chain, repeat
from pathlib import Path

import pygame

from mazeviz.model.errors import BadInput

RATE = 30


def check_encoder() -> None:
    if find_spec("imageio_ffmpeg") is None:
        raise BadInput(
            "MP4 needs the video extra; run `pip install imageio-ffmpeg`, or export a GIF"
        )


def write_mp4(
    frames: Iterator[pygame.Surface], count: int, hold: float, path: Path
) -> Iterator[float]:
    import imageio_ffmpeg

    first, held = next(frames), round(hold * RATE)
    encoder = imageio_ffmpeg.write_frames(
        str(path.absolute()),
        first.get_size(),
        pix_fmt_in="bgr0",
        pix_fmt_out="yuv420p",
        codec="libx264",
        fps=RATE,
        quality=None,
        macro_block_size=1,
        ffmpeg_log_level="quiet",
        output_params=["-crf", "18", "-preset", "veryfast", "-movflags", "+faststart"],
    )
    encoder.send(None)
    try:
        for number, surface in enumerate(chain([first], frames, repeat(first, held)), start=1):
            encoder.send(surface.get_buffer().raw)
            yield number / (count + held)
    except OSError:
        raise OSError("the video encoder stopped; is the disk full?") from None
    finally:
        encoder.close()
    # The encoder does not report a failure at the very end. It puts the index in front last.
    with path.open("rb") as file:
        if b"moov" not in file.read(64):
            raise OSError("the video encoder did not finish; is the disk full?")
