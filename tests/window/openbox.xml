<?xml version="1.0" encoding="UTF-8"?>
<!-- A window manager that places and focuses windows, and takes no key or click for itself. -->
<openbox_config xmlns="http://openbox.org/3.4/rc">
  <focus><focusNew>yes</focusNew></focus>
  <placement><center>yes</center></placement>
  <desktops><number>1</number></desktops>
  <keyboard><keybind key="W-C-A-F12"><action name="Reconfigure"/></keybind></keyboard>
  <mouse>
    <context name="Root">
      <mousebind button="Middle" action="Press"><action name="Reconfigure"/></mousebind>
    </context>
  </mouse>
  <menu><file>/dev/null</file></menu>
</openbox_config>
