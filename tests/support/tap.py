"""Runs a script's unittest cases, and reports them in TAP, which Meson counts.

With arguments, it runs only the cases whose names hold one of those words.
"""

import sys
import unittest


def main():
    classes = unittest.defaultTestLoader.loadTestsFromModule(sys.modules["__main__"])
    cases = [case for group in classes for case in group]
    words = sys.argv[1:] or [""]
    # Otherwise a renamed case would drop out of the window's sample unnoticed.
    if unknown := [word for word in words if not any(word in case.id() for case in cases)]:
        sys.exit(f"No case's name holds {unknown}.")
    cases = [case for case in cases if any(word in case.id() for word in words)]
    print(f"1..{len(cases)}", flush=True)
    failed = False
    for number, case in enumerate(cases, 1):
        result = case.run()
        # Of a failed test, Meson prints only the standard error.
        for _, trace in result.errors + result.failures:
            print(case.id(), trace, sep="\n", file=sys.stderr)
        skips = [f"# SKIP {reason}" for _, reason in result.skipped]
        print("ok" if result.wasSuccessful() else "not ok", number, case.id(), *skips, flush=True)
        failed |= not result.wasSuccessful()
    sys.exit(failed)
