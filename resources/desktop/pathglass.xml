<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-pathglass">
    <comment>Pathglass document</comment>
    <comment xml:lang="zh_CN">Pathglass 文档</comment>
    <sub-class-of type="application/json"/>
    <icon name="pathglass"/>
    <glob pattern="*.pathglass"/>
  </mime-type>
</mime-info>
