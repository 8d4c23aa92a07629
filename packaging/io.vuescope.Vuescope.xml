<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="text/x-vue">
    <comment>Vue component</comment>
    <comment xml:lang="zh_CN">Vue 组件</comment>
    <sub-class-of type="text/plain"/>
    <glob pattern="*.vue"/>
  </mime-type>
</mime-info>
