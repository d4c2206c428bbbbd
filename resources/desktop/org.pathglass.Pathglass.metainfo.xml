<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.pathglass.Pathglass</id>
  <name>Pathglass</name>
  <summary>Teach grid pathfinding and author maps</summary>
  <metadata_license>CC0-1.0</metadata_license>
  <project_license>GPL-3.0-or-later</project_license>
  <description>
    <p>
      Draw or import a map, scrub back and forth through a recorded search, read any cell's G, H and F in plain
      words, and export pictures, animations and slides.
    </p>
  </description>
  <launchable type="desktop-id">org.pathglass.Pathglass.desktop</launchable>
  <provides>
    <binary>pathglass</binary>
    <mediatype>application/x-pathglass</mediatype>
  </provides>
  <content_rating type="oars-1.1"/>
</component>
