<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-framelens-scene">
    <comment>FrameLens scene</comment>
    <comment xml:lang="zh_CN">FrameLens 场景</comment>
    <sub-class-of type="application/json"/>
    <icon name="org.framelens.FrameLens"/>
    <glob pattern="*.flscene"/>
  </mime-type>
  <mime-type type="application/x-framelens-capture">
    <comment>FrameLens capture</comment>
    <comment xml:lang="zh_CN">FrameLens 捕获文件</comment>
    <icon name="org.framelens.FrameLens"/>
    <magic>
      <match type="string" offset="0" value="\x89FLCAP\r\n"/>
    </magic>
    <glob pattern="*.flcap"/>
  </mime-type>
</mime-info>
