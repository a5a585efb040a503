/* Brings GTK up, without the work that it would do twice. Call these once each, in this order. */
#pragma once

/* Before any thread starts, because it changes the environment. */
void sg_toolkit_prepare (void);

/* Just before AdwApplication's start-up, and just after it. */
void sg_toolkit_open (void);
void sg_toolkit_preload_icons (void);
