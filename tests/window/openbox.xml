<?xml version="1.0" encoding="UTF-8"?>
<openbox_config xmlns="http://openbox.org/3.4/rc">
  <!-- A binding makes Openbox grab its button or key. X then holds a click back until Openbox lets
       it through, and whatever a test sends next overtakes it. Empty sections remove them all. -->
  <mouse/>
  <keyboard/>
  <desktops><number>1</number></desktops>
</openbox_config>
