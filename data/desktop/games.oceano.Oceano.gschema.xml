<?xml version="1.0" encoding="UTF-8"?>
<schemalist gettext-domain="oceano">
  <enum id="games.oceano.Oceano.Language">
    <value nick="system" value="0"/>
    <value nick="en" value="1"/>
    <value nick="it" value="2"/>
  </enum>
  <enum id="games.oceano.Oceano.Style">
    <value nick="system" value="0"/>
    <value nick="light" value="1"/>
    <value nick="dark" value="2"/>
  </enum>
  <enum id="games.oceano.Oceano.Speed">
    <value nick="slow" value="0"/>
    <value nick="normal" value="1"/>
    <value nick="fast" value="2"/>
    <value nick="instant" value="3"/>
  </enum>
  <schema id="games.oceano.Oceano" path="/games/oceano/Oceano/">
    <key name="language" enum="games.oceano.Oceano.Language">
      <default>'system'</default>
      <summary>The language of the interface</summary>
    </key>
    <key name="style" enum="games.oceano.Oceano.Style">
      <default>'system'</default>
      <summary>The light or the dark style</summary>
    </key>
    <key name="animation-speed" enum="games.oceano.Oceano.Speed">
      <default>'normal'</default>
      <summary>The pace of animations and of the computer’s moves</summary>
    </key>
    <key name="sound" type="b">
      <default>true</default>
      <summary>Whether sounds are played</summary>
    </key>
    <key name="show-odds" type="b">
      <default>true</default>
      <summary>Whether targets show their chance of conquest</summary>
    </key>
    <key name="defender-rolls" type="b">
      <default>false</default>
      <summary>Whether a person who defends rolls their own dice</summary>
    </key>
    <key name="window-size" type="(ii)">
      <default>(1180, 780)</default>
      <summary>The width and height of the window</summary>
    </key>
    <key name="window-maximized" type="b">
      <default>false</default>
      <summary>Whether the window is maximised</summary>
    </key>
    <key name="last-setup" type="a{sv}">
      <default>{}</default>
      <summary>The map, players and rules last chosen on the start page</summary>
    </key>
    <key name="presets" type="aa{sv}">
      <default>[]</default>
      <summary>The sets of rules saved on the start page</summary>
    </key>
    <key name="guide-offered" type="b">
      <default>false</default>
      <summary>Whether the guided match has been offered</summary>
    </key>
    <key name="own-tiles" type="a{su}">
      <default>{}</default>
      <summary>How many tiles of each colour and shape the user owns</summary>
    </key>
  </schema>
</schemalist>
