"""Positions that several tests start from. Blue is to move in each."""

from programs import FACE_DOWN

TWO_STONES = f"{FACE_DOWN} E s1,s5/-/n1,n5/- s standard"
MUST_PASS = ".,T0,.,E0,.,.,.,.,U0,.,.,.,.,B7,.,H4,. L n2,s4/-/b3,d1/- s standard"
WIN_IN_ONE = ".,.,.,L1,.,.,.,.,N6,R0,.,.,.,J3,.,T0,. H c3,n3/-/a2,c1/- s standard"
