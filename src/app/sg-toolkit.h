/* Sets GTK up for this program. */
#pragma once

/* Before GTK starts. */
void sg_toolkit_prepare (void);

/* Just after AdwApplication's start-up. */
void sg_toolkit_adjust (void);
