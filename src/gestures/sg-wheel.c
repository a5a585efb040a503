/* Adding scrolling up. */
#include "gestures/sg-wheel.h"

#include <math.h>

int
sg_wheel_roll (SgWheel *self, double steps)
{
  /* A smooth wheel's notch comes in parts, whose sum may fall just short. */
  const double slack = 0.01;
  int step;

  if (steps * self->rest < 0)
    self->rest = 0;
  self->rest += steps;
  if (fabs (self->rest) < 1 - slack)
    return 0;
  step = self->rest > 0 ? 1 : -1;
  self->rest = 0;
  return step;
}
