"""Streams frames through ffmpeg into an H.264 video."""

import shutil
import subprocess
import sys
from collections.abc import Iterator
from contextlib import suppress
from importlib.util import find_spec
from itertools import chain, repeat
from pathlib import Path
from tempfile import TemporaryFile

import pygame

from mazeviz.common.errors import BadInput

RATE = 30
READING = f"-v error -f rawvideo -pix_fmt bgr0 -r {RATE}"
WRITING = "-c:v libx264 -pix_fmt yuv420p -crf 18 -preset veryfast -movflags +faststart -y"


def find_encoder() -> str:
    """The video extra's ffmpeg, or else the system's."""
    if find_spec("imageio_ffmpeg"):
        import imageio_ffmpeg

        with suppress(RuntimeError):
            return str(imageio_ffmpeg.get_ffmpeg_exe())
    if found := shutil.which("ffmpeg"):
        return found
    if getattr(sys, "frozen", False):
        remedy = f"get it from ffmpeg.org and put it in {Path(sys.executable).parent}"
    else:
        remedy = "run `pip install imageio-ffmpeg`"
    raise BadInput(f"MP4 needs the program ffmpeg; {remedy}, or export a GIF")


def write_mp4(
    frames: Iterator[pygame.Surface], count: int, hold: float, path: Path
) -> Iterator[float]:
    first, held = next(frames), round(hold * RATE)
    source = ["-s", f"{first.width}x{first.height}", "-i", "-"]
    command = [find_encoder(), *READING.split(), *source, *WRITING.split(), str(path.absolute())]
    flags = getattr(subprocess, "CREATE_NO_WINDOW", 0)
    with TemporaryFile() as log:
        encoder = subprocess.Popen(
            command, stdin=subprocess.PIPE, stdout=log, stderr=log, creationflags=flags
        )
        assert encoder.stdin
        try:
            with suppress(OSError), encoder.stdin:  # if the pipe breaks, the log says why
                for number, surface in enumerate(chain([first], frames, repeat(first, held)), 1):
                    encoder.stdin.write(surface.get_buffer().raw)
                    yield number / (count + held)
            encoder.wait()
        finally:
            encoder.kill()
            encoder.wait()
        log.seek(0)
        complaint = log.readline().decode(errors="replace").strip()
    # A failure at the very end may leave the status 0. The index is put in front last of all.
    with path.open("rb") as file:
        if encoder.returncode or b"moov" not in file.read(64):
            raise OSError(f"ffmpeg did not finish: {complaint or 'is the disk full?'}")
