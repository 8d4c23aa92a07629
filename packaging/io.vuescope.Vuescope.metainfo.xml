<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>io.vuescope.Vuescope</id>
  <name>Vuescope</name>
  <summary>See what Vue's compiler makes of a template</summary>
  <metadata_license>CC0-1.0</metadata_license>
  <description>
    <p>
      Vuescope shows the syntax tree, attribute maps, render code and warnings of a Vue 2 or Vue 3 template as you type, all
      linked to the source. It steps through the parse like a debugger, searches a project by selector, and lists
      what breaks in Vue 3.
    </p>
  </description>
  <launchable type="desktop-id">io.vuescope.Vuescope.desktop</launchable>
  <provides>
    <binary>vuescope</binary>
    <binary>vuescope-cli</binary>
    <mediatype>text/x-vue</mediatype>
  </provides>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="1.0.0" date="2027-01-02"/>
  </releases>
</component>
