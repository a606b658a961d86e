<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.framelens.FrameLens</id>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <name>FrameLens</name>
  <summary>See what a game engine does inside a frame</summary>
  <summary xml:lang="zh_CN">查看游戏引擎在一帧之内做了什么</summary>
  <description>
    <p>
      FrameLens embeds a multithreaded engine core that follows Unreal Engine's frame architecture. You stop it between any two
      phases, see its state, drag an actor or change a console variable, and ask why.
    </p>
    <p xml:lang="zh_CN">
      FrameLens 内嵌一个遵循虚幻引擎帧架构的多线程引擎核心。你可以在任意两个阶段之间让它停下，查看状态，拖动 Actor 或修改控制台变量，并追问原因。
    </p>
  </description>
  <launchable type="desktop-id">org.framelens.FrameLens.desktop</launchable>
  <provides>
    <binary>framelens</binary>
    <binary>framelens-cli</binary>
    <mediatype>application/x-framelens-scene</mediatype>
    <mediatype>application/x-framelens-capture</mediatype>
  </provides>
  <developer_name>The FrameLens authors</developer_name>
  <content_rating type="oars-1.1"/>
</component>
