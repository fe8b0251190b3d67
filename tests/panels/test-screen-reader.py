#!/usr/bin/python3
"""Listens over AT-SPI, as a screen reader does, while a roll is made."""

import subprocess
import sys
import time

SKIP = 77

try:
    import pyatspi  # type: ignore
    from gi.repository import GLib  # type: ignore
except ImportError:
    sys.exit(SKIP)


def wait_for(find):
    deadline = time.monotonic() + 120
    while not (found := find()):
        assert time.monotonic() < deadline, "nothing came"
        if not GLib.MainContext.default().iteration(False):
            time.sleep(0.05)
    return found


def named(start):
    """The first accessible object whose name starts so."""
    for program in pyatspi.Registry.getDesktop(0):
        if found := program and pyatspi.findDescendant(program, lambda o: o.name.startswith(start)):
            return found
    return None


def main():
    # The listener's own library warns when it asks a program that is still starting.
    GLib.log_set_always_fatal(GLib.LogLevelFlags.LEVEL_ERROR)
    spoken = []

    def listen(event):
        # Orca speaks an announcement, or a new description if its object has the focus.
        if "announcement" in event.type or event.source.name == "Roll":
            spoken.append(str(event.any_data))

    pyatspi.Registry.registerEventListener(
        listen, "object:property-change:accessible-description", "object:announcement"
    )
    with subprocess.Popen(sys.argv[1:]) as program:
        try:
            button = wait_for(lambda: named("Roll"))
            wait_for(lambda: button.getState().contains(pyatspi.STATE_FOCUSED))
            assert named("Ada holds 0 tokens out of 3.")
            assert named("Turn 1: Ada")
            button.queryAction().doAction(0)
            heard = wait_for(lambda: [text for text in spoken if " against " in text])[0]
            print(heard)
            assert " to play: " in heard
            wait_for(lambda: button.description == "Plays on")
            assert program.poll() is None
        finally:
            program.terminate()


main()
