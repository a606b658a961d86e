<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
<context>
    <name>ActionForm</name>
    <message>
        <source>Frame %1: %2</source>
        <translation>第 %1 帧：%2</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>值</translation>
    </message>
    <message>
        <source>Timed actions</source>
        <translation>定时动作</translation>
    </message>
    <message>
        <source>&amp;Timed action</source>
        <translation>定时动作(&amp;T)</translation>
    </message>
    <message>
        <source>Frames count from the scene&apos;s start. If this one has passed, it acts in the next run, or when it repeats.</source>
        <translation>帧从场景开始时计数。若此帧已过，它将在下次运行或重复时执行。</translation>
    </message>
</context>
<context>
    <name>Animation</name>
    <message>
        <source>Select a character, in the viewport or the outliner, to see its animation.</source>
        <translation>在视口或大纲视图中选择一个角色，以查看其动画。</translation>
    </message>
</context>
<context>
    <name>AnimationForms</name>
    <message>
        <source>(end)</source>
        <translation>（结束）</translation>
    </message>
    <message>
        <source>Its model&apos;s characters know it by this name. A duplicate can have any.</source>
        <translation>模型中的角色按此名称引用它。副本可以任意命名。</translation>
    </message>
    <message>
        <source>Open the graph</source>
        <translation>打开图表</translation>
    </message>
    <message>
        <source>Show it on its clip&apos;s timeline</source>
        <translation>在其动画序列的时间轴上显示</translation>
    </message>
    <message>
        <source>Montages</source>
        <translation>蒙太奇</translation>
    </message>
    <message>
        <source>M&amp;ontage</source>
        <translation>蒙太奇(&amp;O)</translation>
    </message>
    <message>
        <source>Anim graphs</source>
        <translation>动画图表</translation>
    </message>
    <message>
        <source>Anim &amp;graph</source>
        <translation>动画图表(&amp;G)</translation>
    </message>
</context>
<context>
    <name>CharacterForm</name>
    <message>
        <source>Main graph</source>
        <translation>主图表</translation>
    </message>
    <message>
        <source>Post-process</source>
        <translation>后期处理</translation>
    </message>
    <message>
        <source>Unlink %1</source>
        <translation>取消链接 %1</translation>
    </message>
    <message>
        <source>Link %1</source>
        <translation>链接 %1</translation>
    </message>
    <message>
        <source>Link: %1</source>
        <translation>链接：%1</translation>
    </message>
    <message>
        <source>The graph&apos;s class sets it in every update.</source>
        <translation>图表的类在每次更新时设置它。</translation>
    </message>
    <message>
        <source>The graph&apos;s script sets it in every update.</source>
        <translation>图表的脚本在每次更新时设置它。</translation>
    </message>
    <message>
        <source>Variables</source>
        <translation>变量</translation>
    </message>
    <message>
        <source>The graph reads it at its next update.</source>
        <translation>图表会在下次更新时读取它。</translation>
    </message>
    <message>
        <source>Set %1</source>
        <translation>设置 %1</translation>
    </message>
    <message>
        <source>Montages</source>
        <translation>蒙太奇</translation>
    </message>
    <message>
        <source>Interrupt %1</source>
        <translation>中断 %1</translation>
    </message>
    <message>
        <source>Play %1</source>
        <translation>播放 %1</translation>
    </message>
    <message>
        <source>Interrupt (%1, %2)</source>
        <translation>中断（%1，%2）</translation>
    </message>
    <message>
        <source>Play in %1</source>
        <translation>在 %1 中播放</translation>
    </message>
    <message>
        <source>Pose snapshots</source>
        <translation>姿势快照</translation>
    </message>
    <message>
        <source>Save the current pose</source>
        <translation>保存当前姿势</translation>
    </message>
    <message>
        <source>Hold %1</source>
        <translation>固定 %1</translation>
    </message>
    <message>
        <source>Let go of %1</source>
        <translation>取消固定 %1</translation>
    </message>
    <message>
        <source>%1 A value that you type holds it, for a preview.</source>
        <translation>%1 输入一个值即可将其固定，以便预览。</translation>
    </message>
    <message>
        <source>held</source>
        <translation>已固定</translation>
    </message>
    <message>
        <source>Nothing else sets it, until you click here. It is not saved.</source>
        <translation>在点击此处之前，其他任何东西都不会设置它。此值不会保存。</translation>
    </message>
    <message>
        <source>hold</source>
        <translation>固定</translation>
    </message>
    <message>
        <source>Holds it at this value, whatever sets it.</source>
        <translation>将它固定为此值，无论由谁设置。</translation>
    </message>
    <message>
        <source>It is given the actor&apos;s speed in every update.</source>
        <translation>每次更新时它都会被设为 Actor 的速度。</translation>
    </message>
</context>
<context>
    <name>ClipEditor</name>
    <message>
        <source>Notifies</source>
        <translation>通知</translation>
    </message>
    <message>
        <source>Sync markers</source>
        <translation>同步标记</translation>
    </message>
    <message>
        <source>Montage: %1</source>
        <translation>蒙太奇：%1</translation>
    </message>
    <message>
        <source>Curve: %1</source>
        <translation>曲线：%1</translation>
    </message>
    <message>
        <source>Edit %1</source>
        <translation>编辑 %1</translation>
    </message>
    <message>
        <source>Curve</source>
        <translation>曲线</translation>
    </message>
    <message>
        <source>Montage</source>
        <translation>蒙太奇</translation>
    </message>
    <message>
        <source>Double-click a lane to put something on it, and drag that to move it. All of it stays when the model is read again.</source>
        <translation>双击轨道可添加内容，拖动可移动它。重新读取模型后这些内容都会保留。</translation>
    </message>
    <message>
        <source>Notify</source>
        <translation>通知</translation>
    </message>
    <message>
        <source>Sync marker</source>
        <translation>同步标记</translation>
    </message>
</context>
<context>
    <name>ClusterColors</name>
    <message>
        <source>Cluster</source>
        <translation>簇</translation>
    </message>
    <message>
        <source>Cluster level</source>
        <translation>簇层级</translation>
    </message>
    <message>
        <source>Culling pass</source>
        <translation>剔除 Pass</translation>
    </message>
    <message>
        <source>Software or hardware</source>
        <translation>软件或硬件</translation>
    </message>
    <message>
        <source>%1  %2</source>
        <translation>%1  %2</translation>
    </message>
    <message>
        <source>Each colour is one cluster</source>
        <translation>每种颜色是一个簇</translation>
    </message>
    <message>
        <source>A cluster has up to 128 triangles.</source>
        <translation>一个簇最多有 128 个三角形。</translation>
    </message>
    <message>
        <source>Software</source>
        <translation>软件</translation>
    </message>
    <message>
        <source>Its edges are within r.Nanite.MinPixelsPerEdgeHW.</source>
        <translation>它的边长均未超过 r.Nanite.MinPixelsPerEdgeHW。</translation>
    </message>
    <message>
        <source>Marked for hardware</source>
        <translation>标记为硬件</translation>
    </message>
    <message>
        <source>Its longest edge is over r.Nanite.MinPixelsPerEdgeHW.</source>
        <translation>它的最长边超过 r.Nanite.MinPixelsPerEdgeHW。</translation>
    </message>
    <message>
        <source>Level %1</source>
        <translation>层级 %1</translation>
    </message>
    <message>
        <source>Level 0 is the mesh&apos;s own triangles, and each later one has half as many.</source>
        <translation>层级 0 是网格体自身的三角形，之后每级数量减半。</translation>
    </message>
</context>
<context>
    <name>Colorist</name>
    <message>
        <source>Materials</source>
        <translation>材质</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>判定</translation>
    </message>
    <message>
        <source>Wasted</source>
        <translation>浪费</translation>
    </message>
    <message>
        <source>LOD</source>
        <translation>LOD</translation>
    </message>
    <message>
        <source>Static or dynamic path</source>
        <translation>静态或动态路径</translation>
    </message>
    <message>
        <source>Cached or rebuilt</source>
        <translation>缓存或重建</translation>
    </message>
    <message>
        <source>Merged draw</source>
        <translation>合批绘制</translation>
    </message>
    <message>
        <source>Dirty this frame</source>
        <translation>本帧脏标记</translation>
    </message>
    <message>
        <source>a.URO.Draw is on: characters are coloured by the frames that they skip.</source>
        <translation>a.URO.Draw 已开启：角色按其跳过的帧数着色。</translation>
    </message>
    <message>
        <source>Skips none</source>
        <translation>不跳帧</translation>
    </message>
    <message>
        <source>Skips 1</source>
        <translation>跳过 1 帧</translation>
    </message>
    <message>
        <source>Skips 2</source>
        <translation>跳过 2 帧</translation>
    </message>
    <message>
        <source>Skips 3 or more</source>
        <translation>跳过 3 帧或更多</translation>
    </message>
    <message>
        <source>No mesh is drawn as clusters</source>
        <translation>没有以簇绘制的网格体</translation>
    </message>
    <message>
        <source>Virtualise one in Assets, with r.Nanite 1.</source>
        <translation>请在“资产”中将一个网格体虚拟化，并将 r.Nanite 设为 1。</translation>
    </message>
    <message>
        <source>Not virtualised</source>
        <translation>未虚拟化</translation>
    </message>
    <message>
        <source>It is drawn from mesh batches.</source>
        <translation>它通过网格批次绘制。</translation>
    </message>
    <message>
        <source>%1  %2</source>
        <translation>%1  %2</translation>
    </message>
    <message>
        <source>%1 (in their own colours)</source>
        <translation>%1（以其自身颜色显示）</translation>
    </message>
    <message>
        <source>Pixels are counted once the frame is submitted</source>
        <translation>帧提交后才会统计像素</translation>
    </message>
    <message>
        <source>Wasted  %1, with %2 triangles</source>
        <translation>浪费  %1，共 %2 个三角形</translation>
    </message>
    <message>
        <source>On screen  %1</source>
        <translation>在屏幕上  %1</translation>
    </message>
    <message>
        <source>Render state</source>
        <translation>渲染状态</translation>
    </message>
    <message>
        <source>Transform</source>
        <translation>变换</translation>
    </message>
    <message>
        <source>Only dynamic data</source>
        <translation>仅动态数据</translation>
    </message>
    <message>
        <source>Clean</source>
        <translation>无脏标记</translation>
    </message>
    <message>
        <source>Nothing has marked it in this frame.</source>
        <translation>本帧它未被标记过。</translation>
    </message>
    <message>
        <source>LOD %1</source>
        <translation>LOD %1</translation>
    </message>
    <message>
        <source>LOD 0 is the whole mesh, and each later one has fewer triangles.</source>
        <translation>LOD 0 是完整的网格体，之后每级的三角形更少。</translation>
    </message>
    <message>
        <source>Static path</source>
        <translation>静态路径</translation>
    </message>
    <message>
        <source>Its batches were made when its proxy was added. It may still move.</source>
        <translation>它的批次在添加代理时就已生成。它仍然可以移动。</translation>
    </message>
    <message>
        <source>Instanced</source>
        <translation>实例化</translation>
    </message>
    <message>
        <source>One primitive, whose batches hold many instances.</source>
        <translation>单个图元，其批次包含多个实例。</translation>
    </message>
    <message>
        <source>Dynamic path</source>
        <translation>动态路径</translation>
    </message>
    <message>
        <source>Each colour is one instanced draw</source>
        <translation>每种颜色是一次实例化绘制调用</translation>
    </message>
    <message>
        <source>Two draws may happen to have like colours.</source>
        <translation>两次绘制调用的颜色可能碰巧相近。</translation>
    </message>
    <message>
        <source>Drawn alone</source>
        <translation>单独绘制</translation>
    </message>
    <message>
        <source>Its command merged with no other.</source>
        <translation>它的命令未与其他命令合批。</translation>
    </message>
    <message>
        <source>Culled</source>
        <translation>已剔除</translation>
    </message>
    <message>
        <source>The observer shows what was not submitted as ghosts.</source>
        <translation>观察者会将未提交的内容显示为虚影。</translation>
    </message>
    <message>
        <source>Attachment group</source>
        <translation>附加组</translation>
    </message>
    <message>
        <source>Each colour is one group  %1</source>
        <translation>每种颜色是一个组  %1</translation>
    </message>
    <message>
        <source>Primitives that hang from one root. Unreal can light them as one; FrameLens only links them.</source>
        <translation>挂在同一个根下的图元。Unreal 可以把它们作为整体来照明；FrameLens 只记录其关联。</translation>
    </message>
    <message>
        <source>In no group</source>
        <translation>不属于任何组</translation>
    </message>
    <message>
        <source>No other primitive hangs from its root.</source>
        <translation>它的根下没有其他图元。</translation>
    </message>
    <message>
        <source>%1, and %2 clusters</source>
        <translation>%1，另有 %2 个簇</translation>
    </message>
    <message>
        <source>%1 (all but characters in their own colours)</source>
        <translation>%1（角色以外均为本色）</translation>
    </message>
</context>
<context>
    <name>GraphForm</name>
    <message>
        <source>(rest pose)</source>
        <translation>（参考姿势）</translation>
    </message>
    <message>
        <source>State</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>Transition</source>
        <translation>过渡</translation>
    </message>
    <message>
        <source>Edit %1</source>
        <translation>编辑 %1</translation>
    </message>
    <message>
        <source>Edits apply to every character that runs this graph.</source>
        <translation>编辑会作用于运行此图表的每个角色。</translation>
    </message>
    <message>
        <source>Optimization</source>
        <translation>优化</translation>
    </message>
    <message>
        <source>Scripts</source>
        <translation>脚本</translation>
    </message>
    <message>
        <source>The graph&apos;s variables</source>
        <translation>图表的变量</translation>
    </message>
    <message>
        <source>Play Rate</source>
        <translation>播放速率</translation>
    </message>
    <message>
        <source>Alpha</source>
        <translation>Alpha</translation>
    </message>
    <message>
        <source>Active Value</source>
        <translation>激活值</translation>
    </message>
    <message>
        <source>Pitch (°)</source>
        <translation>俯仰 (°)</translation>
    </message>
    <message>
        <source>Yaw (°)</source>
        <translation>偏航 (°)</translation>
    </message>
    <message>
        <source>Roll (°)</source>
        <translation>翻滚 (°)</translation>
    </message>
    <message>
        <source>Pose</source>
        <translation>姿势</translation>
    </message>
</context>
<context>
    <name>MaterialForm</name>
    <message>
        <source>It stands in for something that is missing.</source>
        <translation>它是缺失内容的占位符。</translation>
    </message>
    <message>
        <source>From the model %1. What you change here stays when that is read again.</source>
        <translation>来自模型 %1。重新读取该模型后，此处的更改仍会保留。</translation>
    </message>
    <message>
        <source>%1 × %2</source>
        <translation>%1 × %2</translation>
    </message>
    <message>
        <source>Texture</source>
        <translation>纹理</translation>
    </message>
    <message>
        <source>Materials</source>
        <translation>材质</translation>
    </message>
    <message>
        <source>&amp;Material</source>
        <translation>材质(&amp;M)</translation>
    </message>
</context>
<context>
    <name>MeshForm</name>
    <message>
        <source>It stands in for something that is missing.</source>
        <translation>它是缺失内容的占位符。</translation>
    </message>
    <message>
        <source>Material Slots</source>
        <translation>材质插槽</translation>
    </message>
    <message>
        <source>edit</source>
        <translation>编辑</translation>
    </message>
    <message>
        <source>Shows this material&apos;s own form.</source>
        <translation>显示此材质自己的表单。</translation>
    </message>
    <message>
        <source>LOD Settings</source>
        <translation>LOD 设置</translation>
    </message>
    <message>
        <source>%1 triangles</source>
        <translation>%1 个三角形</translation>
    </message>
    <message>
        <source>LOD %1</source>
        <translation>LOD %1</translation>
    </message>
    <message>
        <source>LOD %1 Screen Size</source>
        <translation>LOD %1 屏幕尺寸</translation>
    </message>
    <message>
        <source>Part %1</source>
        <translation>部件 %1</translation>
    </message>
    <message>
        <source>Duplicate this part</source>
        <translation>复制此部件</translation>
    </message>
    <message>
        <source>Remove this part</source>
        <translation>移除此部件</translation>
    </message>
    <message>
        <source>Waves</source>
        <translation>波浪</translation>
    </message>
    <message>
        <source>Meshes</source>
        <translation>网格体</translation>
    </message>
    <message>
        <source>Generated m&amp;esh</source>
        <translation>生成的网格体(&amp;E)</translation>
    </message>
</context>
<context>
    <name>NodeBox</name>
    <message>
        <source>%L1%</source>
        <translation>%L1%</translation>
    </message>
    <message>
        <source>for %L1 s</source>
        <translation>已持续 %L1 s</translation>
    </message>
    <message>
        <source>fading out</source>
        <translation>淡出中</translation>
    </message>
    <message>
        <source>waiting here</source>
        <translation>在此等待</translation>
    </message>
    <message>
        <source>%L1 of %L2 s</source>
        <translation>%L1 / %L2 s</translation>
    </message>
    <message>
        <source>leads</source>
        <translation>领导</translation>
    </message>
    <message>
        <source>follows markers</source>
        <translation>跟随同步标记</translation>
    </message>
    <message>
        <source>follows phase</source>
        <translation>跟随相位</translation>
    </message>
    <message>
        <source>from %1</source>
        <translation>来自 %1</translation>
    </message>
    <message>
        <source>not valid now</source>
        <translation>当前无效</translation>
    </message>
    <message>
        <source>runs %1</source>
        <translation>运行 %1</translation>
    </message>
    <message>
        <source>nothing is linked</source>
        <translation>未链接图表</translation>
    </message>
    <message>
        <source>%1: no montage</source>
        <translation>%1：无蒙太奇</translation>
    </message>
    <message>
        <source>%1 = %2</source>
        <translation>%1 = %2</translation>
    </message>
    <message>
        <source>and %1 more</source>
        <translation>另有 %1 项</translation>
    </message>
    <message>
        <source>%1 (%2): %3 of the final pose</source>
        <translation>%1（%2）：占最终姿势的 %3</translation>
    </message>
    <message>
        <source>Active state: %1</source>
        <translation>活动状态：%1</translation>
    </message>
    <message>
        <source>It is passed over: it lacks its clip or its bones, or this LOD does not require them.</source>
        <translation>它被略过：缺少动画序列或骨骼，或者此 LOD 不需要这些骨骼。</translation>
    </message>
    <message>
        <source>Fast path: every pin is a plain copy.</source>
        <translation>快速路径：每个引脚都只是简单复制。</translation>
    </message>
    <message>
        <source>Off the fast path: %1</source>
        <translation>不在快速路径上：%1</translation>
    </message>
    <message>
        <source>Interpreted, since fastPath is off: %1</source>
        <translation>fastPath 已关闭，因此解释执行：%1</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Double-click to enter it.</source>
        <translation>双击进入。</translation>
    </message>
    <message>
        <source>to come</source>
        <translation>待执行</translation>
    </message>
    <message>
        <source>skipped</source>
        <translation>已跳过</translation>
    </message>
    <message>
        <source>unused</source>
        <translation>未使用</translation>
    </message>
    <message>
        <source>%L1 µs</source>
        <translation>%L1 µs</translation>
    </message>
    <message>
        <source>Double-click to add clips</source>
        <translation>双击以添加动画序列</translation>
    </message>
</context>
<context>
    <name>PathTool</name>
    <message>
        <source>Add a point to the path</source>
        <translation>向路径添加点</translation>
    </message>
    <message>
        <source>Move a point of the path</source>
        <translation>移动路径的点</translation>
    </message>
    <message>
        <source>Remove a point of the path</source>
        <translation>移除路径的点</translation>
    </message>
</context>
<context>
    <name>PropertyEditor</name>
    <message>
        <source>(none)</source>
        <translation>（无）</translation>
    </message>
</context>
<context>
    <name>PropertyRows</name>
    <message>
        <source>Properties</source>
        <translation>属性</translation>
    </message>
    <message>
        <source>Set %1 of %2 objects</source>
        <translation>设置 %2 个对象的 %1</translation>
    </message>
    <message>
        <source>read</source>
        <translation>读取</translation>
    </message>
    <message>
        <source>The model file gives this value.</source>
        <translation>此值由模型文件给出。</translation>
    </message>
    <message>
        <source>assumed</source>
        <translation>假定</translation>
    </message>
    <message>
        <source>The model file does not say, so FrameLens supplies this value.</source>
        <translation>模型文件未给出此值，因此由 FrameLens 提供。</translation>
    </message>
    <message>
        <source>edited</source>
        <translation>已编辑</translation>
    </message>
    <message>
        <source>You have set this value, and importing again keeps it.</source>
        <translation>此值由你设置，重新导入时会保留。</translation>
    </message>
    <message>
        <source>Materials and LODs…</source>
        <translation>材质与 LOD…</translation>
    </message>
    <message>
        <source>Open the graph</source>
        <translation>打开图表</translation>
    </message>
    <message>
        <source>In files and scripts: %1</source>
        <translation>在文件和脚本中：%1</translation>
    </message>
</context>
<context>
    <name>RecipeForm</name>
    <message>
        <source>Step %1</source>
        <translation>步骤 %1</translation>
    </message>
    <message>
        <source>Add a step</source>
        <translation>添加步骤</translation>
    </message>
    <message>
        <source>A task</source>
        <translation>任务</translation>
    </message>
    <message>
        <source>A parallel loop</source>
        <translation>并行循环</translation>
    </message>
    <message>
        <source>Work on the game thread</source>
        <translation>游戏线程上的工作</translation>
    </message>
    <message>
        <source>An act on a task</source>
        <translation>对任务的操作</translation>
    </message>
    <message>
        <source>Remove it</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>%1: a task</source>
        <translation>%1：任务</translation>
    </message>
    <message>
        <source>Add a nested task</source>
        <translation>添加嵌套任务</translation>
    </message>
    <message>
        <source>Add a loop that it runs</source>
        <translation>添加由它运行的循环</translation>
    </message>
    <message>
        <source>%1, nested %2</source>
        <translation>%1，嵌套 %2</translation>
    </message>
    <message>
        <source>%1, loop %2</source>
        <translation>%1，循环 %2</translation>
    </message>
    <message>
        <source>%1: a parallel loop</source>
        <translation>%1：并行循环</translation>
    </message>
    <message>
        <source>Add a loop that each item runs</source>
        <translation>添加由每一项运行的循环</translation>
    </message>
    <message>
        <source>%1: work on the game thread</source>
        <translation>%1：游戏线程上的工作</translation>
    </message>
    <message>
        <source>%1: an act on a task</source>
        <translation>%1：对任务的操作</translation>
    </message>
</context>
<context>
    <name>RuleRows</name>
    <message>
        <source>Forget %1 edits to single actors</source>
        <translation>丢弃对单个 Actor 的 %1 处编辑</translation>
    </message>
    <message>
        <source>Vary a property</source>
        <translation>添加变化属性</translation>
    </message>
    <message>
        <source>Edit the rule %1</source>
        <translation>编辑规则 %1</translation>
    </message>
    <message>
        <source>Add a value</source>
        <translation>添加一个值</translation>
    </message>
    <message>
        <source>Remove the last value</source>
        <translation>移除最后一个值</translation>
    </message>
    <message>
        <source>Stop varying it</source>
        <translation>取消变化</translation>
    </message>
    <message>
        <source>Placing</source>
        <translation>放置</translation>
    </message>
    <message>
        <source>Variation %1</source>
        <translation>变化 %1</translation>
    </message>
    <message>
        <source>Value %1</source>
        <translation>值 %1</translation>
    </message>
    <message>
        <source>Min</source>
        <translation>最小</translation>
    </message>
    <message>
        <source>Max</source>
        <translation>最大</translation>
    </message>
</context>
<context>
    <name>SettingsForm</name>
    <message>
        <source>This scene</source>
        <translation>此场景</translation>
    </message>
    <message>
        <source>Open with this selection</source>
        <translation>打开时选中当前所选</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>设置</translation>
    </message>
</context>
<context>
    <name>core</name>
    <message>
        <source>Pose</source>
        <translation>姿势</translation>
    </message>
    <message>
        <source>Evaluated</source>
        <translation>已求值</translation>
    </message>
    <message>
        <source>Graph update</source>
        <translation>图表更新</translation>
    </message>
    <message>
        <source>As a task</source>
        <translation>作为任务</translation>
    </message>
    <message>
        <source>Cost, µs</source>
        <translation>开销，µs</translation>
    </message>
    <message>
        <source>Frames per update</source>
        <translation>更新间隔帧数</translation>
    </message>
    <message>
        <source>Screen size</source>
        <translation>屏幕尺寸</translation>
    </message>
    <message>
        <source>LOD</source>
        <translation>LOD</translation>
    </message>
    <message>
        <source>Rendered</source>
        <translation>已渲染</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>是</translation>
    </message>
    <message>
        <source>No</source>
        <translation>否</translation>
    </message>
    <message>
        <source>Needs root motion</source>
        <translation>需要根运动</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Fired</source>
        <translation>已触发</translation>
    </message>
    <message>
        <source>Work</source>
        <translation>工作</translation>
    </message>
    <message>
        <source>States</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>Montages</source>
        <translation>蒙太奇</translation>
    </message>
    <message>
        <source>Notifies</source>
        <translation>通知</translation>
    </message>
    <message>
        <source>Sync leaders</source>
        <translation>同步领导者</translation>
    </message>
    <message>
        <source>Update rate</source>
        <translation>更新频率</translation>
    </message>
    <message>
        <source>Variables</source>
        <translation>变量</translation>
    </message>
    <message>
        <source>Curves</source>
        <translation>曲线</translation>
    </message>
    <message>
        <source>Weights</source>
        <translation>权重</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>已完成</translation>
    </message>
    <message>
        <source>Interpolated</source>
        <translation>已插值</translation>
    </message>
    <message>
        <source>Skipped</source>
        <translation>已跳过</translation>
    </message>
    <message>
        <source>On the game thread</source>
        <translation>在游戏线程上</translation>
    </message>
    <message>
        <source>Montages only</source>
        <translation>仅蒙太奇</translation>
    </message>
    <message>
        <source>Its mesh, %1, is missing, so all of this is about a placeholder box.</source>
        <translation>它的网格体 %1 缺失，因此以上内容都是针对占位盒体的。</translation>
    </message>
    <message>
        <source>The model file gives %1 no aspect ratio, so 16:9 is assumed.</source>
        <translation>模型文件未给 %1 指定宽高比，因此假定为 16:9。</translation>
    </message>
    <message>
        <source>Its file gives it no cull distance, so none is assumed. In the game it may have one.</source>
        <translation>它的文件未指定剔除距离，因此假定没有。在游戏中它可能有剔除距离。</translation>
    </message>
    <message>
        <source>%1 is assumed to be an occluder, since it is opaque.</source>
        <translation>%1 不透明，因此假定它是遮挡体。</translation>
    </message>
    <message>
        <source>Its LODs and their screen sizes are FrameLens&apos;s own, since glTF carries none.</source>
        <translation>glTF 不含 LOD，因此它的 LOD 及其屏幕尺寸由 FrameLens 自行生成。</translation>
    </message>
    <message>
        <source>Mark</source>
        <translation>标记</translation>
    </message>
    <message>
        <source>Demotion</source>
        <translation>降级</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>清除</translation>
    </message>
    <message>
        <source>Re-creation</source>
        <translation>重建</translation>
    </message>
    <message>
        <source>Task</source>
        <translation>任务</translation>
    </message>
    <message>
        <source>Visibility pass</source>
        <translation>可见性 Pass</translation>
    </message>
    <message>
        <source>Dynamic collection</source>
        <translation>动态收集</translation>
    </message>
    <message>
        <source>Verdict change</source>
        <translation>判定变化</translation>
    </message>
    <message>
        <source>Anim state</source>
        <translation>动画状态</translation>
    </message>
    <message>
        <source>Anim notify</source>
        <translation>动画通知</translation>
    </message>
    <message>
        <source>Counter above</source>
        <translation>计数器高于</translation>
    </message>
    <message>
        <source>Counter below</source>
        <translation>计数器低于</translation>
    </message>
    <message>
        <source>Violation</source>
        <translation>违规</translation>
    </message>
    <message>
        <source>A request gets a slot, or is merged into the one that the component has.</source>
        <translation>请求获得槽位，或合并到组件已有的槽位。</translation>
    </message>
    <message>
        <source>A component moves from the parallel list to the game-thread list.</source>
        <translation>组件从并行列表移到游戏线程列表。</translation>
    </message>
    <message>
        <source>A mark is cleared, also by unregistering or destroying.</source>
        <translation>标记被清除，包括因注销或销毁而清除。</translation>
    </message>
    <message>
        <source>The flush replaces a proxy with a new one.</source>
        <translation>刷新用新代理替换旧代理。</translation>
    </message>
    <message>
        <source>A task of this name starts.</source>
        <translation>此名称的任务开始运行。</translation>
    </message>
    <message>
        <source>A camera&apos;s view gets its verdicts.</source>
        <translation>相机的视图得出判定。</translation>
    </message>
    <message>
        <source>GetDynamicMeshElements is called on a proxy.</source>
        <translation>在代理上调用 GetDynamicMeshElements。</translation>
    </message>
    <message>
        <source>A primitive&apos;s verdict differs from the frame before.</source>
        <translation>图元的判定与上一帧不同。</translation>
    </message>
    <message>
        <source>A state machine enters a state.</source>
        <translation>状态机进入某个状态。</translation>
    </message>
    <message>
        <source>A notify of a clip or a montage is fired.</source>
        <translation>动画序列或蒙太奇的通知被触发。</translation>
    </message>
    <message>
        <source>A frame&apos;s count passes the limit. It stops after that phase.</source>
        <translation>一帧的计数超过限值。在该阶段结束后停止。</translation>
    </message>
    <message>
        <source>A frame ends with a count under the limit.</source>
        <translation>一帧结束时计数低于限值。</translation>
    </message>
    <message>
        <source>The engine refuses a mistake, such as a mark from a worker.</source>
        <translation>引擎拒绝了错误操作，例如从工作线程发起标记。</translation>
    </message>
    <message>
        <source>%1 above %2</source>
        <translation>%1 高于 %2</translation>
    </message>
    <message>
        <source>%1 below %2</source>
        <translation>%1 低于 %2</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <translation>%1 %2</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%2 的%1</translation>
    </message>
    <message>
        <source>%1, anywhere</source>
        <translation>%1，任意位置</translation>
    </message>
    <message>
        <source>%1 is FrameLens&apos;s own, and what it does is not Unreal&apos;s behaviour.</source>
        <translation>%1 是 FrameLens 独有的，其作用并非 Unreal 的行为。</translation>
    </message>
    <message>
        <source>no measurable difference</source>
        <translation>无可测差异</translation>
    </message>
    <message>
        <source>too few frames to tell</source>
        <translation>帧数太少，无法判断</translation>
    </message>
    <message>
        <source>gone</source>
        <translation>消失</translation>
    </message>
    <message>
        <source>new</source>
        <translation>新增</translation>
    </message>
    <message>
        <source>%1 times as long</source>
        <translation>耗时为原来的 %1 倍</translation>
    </message>
    <message>
        <source>%1 more time</source>
        <translation>耗时增加 %1</translation>
    </message>
    <message>
        <source>%1 less time</source>
        <translation>耗时减少 %1</translation>
    </message>
    <message>
        <source>%1 (%2–%3)</source>
        <translation>%1（%2–%3）</translation>
    </message>
    <message>
        <source>%1 ± %2</source>
        <translation>%1 ± %2</translation>
    </message>
    <message>
        <source>No counter changed.</source>
        <translation>没有计数器发生变化。</translation>
    </message>
    <message>
        <source>Counters that changed: %1.</source>
        <translation>发生变化的计数器：%1。</translation>
    </message>
    <message>
        <source>Counters that differ: %1. The two cover different frames, which may be the only cause.</source>
        <translation>存在差异的计数器：%1。两者涵盖的帧不同，这可能就是唯一的原因。</translation>
    </message>
    <message>
        <source>Primitives whose verdict changed: %1.</source>
        <translation>判定发生变化的图元：%1。</translation>
    </message>
    <message>
        <source>No verdict changed, but the state differs from frame %1 on.</source>
        <translation>没有判定发生变化，但状态从第 %1 帧起有所不同。</translation>
    </message>
    <message>
        <source>Every transform, pose and verdict is the same.</source>
        <translation>所有变换、姿势和判定都相同。</translation>
    </message>
    <message>
        <source>Frames %1 to %2 (workers: %3) against frames %4 to %5 (workers: %6), each recorded once. %7 It cannot allow for what else the machines were doing; a what-if can.</source>
        <translation>第 %1 至 %2 帧（工作线程：%3）对比第 %4 至 %5 帧（工作线程：%6），各记录一次。%7这无法排除机器上其他活动的影响，假设分析则可以。</translation>
    </message>
    <message>
        <source>Frames %1 to %2, run %3 times each way, interleaved (workers: %4). Counts cover them all, and times those from %5 on. %6</source>
        <translation>第 %1 至 %2 帧，两种方案交替各运行 %3 次（工作线程：%4）。计数涵盖所有帧，耗时则从第 %5 帧起统计。%6</translation>
    </message>
    <message>
        <source>Frames %1 to %2, run %3 times for each value of %4, in turn. Times are FrameLens&apos;s own: the median frame, with the quartiles.</source>
        <translation>第 %1 至 %2 帧，对 %4 的每个值轮流运行 %3 次。耗时是 FrameLens 自身的：取各帧的中位数，附四分位数。</translation>
    </message>
    <message>
        <source>Counter, summed over %1 frames</source>
        <translation>计数器，%1 帧合计</translation>
    </message>
    <message>
        <source>Counter, mean in a frame</source>
        <translation>计数器，每帧均值</translation>
    </message>
    <message>
        <source>%1 = %2</source>
        <translation>%1 = %2</translation>
    </message>
    <message>
        <source>nothing changed</source>
        <translation>无变化</translation>
    </message>
    <message>
        <source>Holds the view that is culled for while the camera moves on, or lets it go.</source>
        <translation>固定用于剔除的视图而让相机继续移动，或解除固定。</translation>
    </message>
    <message>
        <source>Shows or hides these figures over the viewport.</source>
        <translation>在视口上显示或隐藏这些数据。</translation>
    </message>
    <message>
        <source>Hides all figures.</source>
        <translation>隐藏所有数据。</translation>
    </message>
    <message>
        <source>Says what can be typed here.</source>
        <translation>说明此处可以输入什么。</translation>
    </message>
    <message>
        <source>FreezeRendering takes no value: each use turns it on or off.</source>
        <translation>FreezeRendering 不接受值：每使用一次就切换一次开关。</translation>
    </message>
    <message>
        <source>CVar or command</source>
        <translation>CVar 或命令</translation>
    </message>
    <message>
        <source>%1 From %2 to %3.</source>
        <translation>%1范围为 %2 至 %3。</translation>
    </message>
    <message>
        <source>%1 Not Unreal&apos;s: only FrameLens has it.</source>
        <translation>%1Unreal 中没有此项，仅 FrameLens 提供。</translation>
    </message>
    <message>
        <source>%1 = %2   (set by %3; the default is %4)</source>
        <translation>%1 = %2   （由 %3 设置；默认值为 %4）</translation>
    </message>
    <message>
        <source>%1 was not set to %2 by %3: a stronger source, %4, holds it.</source>
        <translation>%3 未能将 %1 设为 %2：它由优先级更高的来源 %4 控制。</translation>
    </message>
    <message>
        <source>%1 changed from %2 to %3, and is held by %4.</source>
        <translation>%1 已从 %2 改为 %3，现由 %4 控制。</translation>
    </message>
    <message>
        <source>Tasks whose body ran.</source>
        <translation>任务体已运行的任务。</translation>
    </message>
    <message>
        <source>Component ticks that ran.</source>
        <translation>已运行的组件 Tick。</translation>
    </message>
    <message>
        <source>World transforms that were computed.</source>
        <translation>已计算的世界变换。</translation>
    </message>
    <message>
        <source>Requests for an end-of-frame mark, merged ones included.</source>
        <translation>帧末标记请求，包括被合并的请求。</translation>
    </message>
    <message>
        <source>Live entries flushed from the parallel list.</source>
        <translation>从并行列表刷新的有效条目。</translation>
    </message>
    <message>
        <source>Live entries flushed from the game-thread list.</source>
        <translation>从游戏线程列表刷新的有效条目。</translation>
    </message>
    <message>
        <source>Holes that the flush skipped.</source>
        <translation>刷新时跳过的空洞。</translation>
    </message>
    <message>
        <source>Render states that the flush re-created.</source>
        <translation>刷新时重建的渲染状态。</translation>
    </message>
    <message>
        <source>Flushes of the two end-of-frame lists.</source>
        <translation>两个帧末列表的刷新次数。</translation>
    </message>
    <message>
        <source>Commands from the game side to the render side.</source>
        <translation>从游戏侧发往渲染侧的命令。</translation>
    </message>
    <message>
        <source>Primitives: the sum of the first view&apos;s five verdicts.</source>
        <translation>图元：第一个视图五种判定的总和。</translation>
    </message>
    <message>
        <source>Primitives that are hidden, or have no proxy.</source>
        <translation>隐藏或没有代理的图元。</translation>
    </message>
    <message>
        <source>Primitives that are too near or too far.</source>
        <translation>过近或过远的图元。</translation>
    </message>
    <message>
        <source>Primitives outside the first view&apos;s frustum.</source>
        <translation>位于第一个视图的视锥体之外的图元。</translation>
    </message>
    <message>
        <source>Primitives that are behind occluders.</source>
        <translation>位于遮挡体之后的图元。</translation>
    </message>
    <message>
        <source>Primitives that passed every test of the first view.</source>
        <translation>通过了第一个视图所有测试的图元。</translation>
    </message>
    <message>
        <source>Boxes that reached the box test against a frustum.</source>
        <translation>进入视锥体盒体测试的包围盒。</translation>
    </message>
    <message>
        <source>Occluders drawn into the depth buffer.</source>
        <translation>绘制到深度缓冲中的遮挡体。</translation>
    </message>
    <message>
        <source>Bounds tested against the depth buffer.</source>
        <translation>对照深度缓冲测试过的包围盒。</translation>
    </message>
    <message>
        <source>Times that the render thread waited for occlusion results.</source>
        <translation>渲染线程等待遮挡结果的次数。</translation>
    </message>
    <message>
        <source>Primitives in the light&apos;s range that cast a shadow.</source>
        <translation>在光源范围内且投射阴影的图元。</translation>
    </message>
    <message>
        <source>Mesh batches collected on the static path.</source>
        <translation>在静态路径上收集的网格批次。</translation>
    </message>
    <message>
        <source>Mesh batches collected on the dynamic path.</source>
        <translation>在动态路径上收集的网格批次。</translation>
    </message>
    <message>
        <source>Calls of GetDynamicMeshElements.</source>
        <translation>GetDynamicMeshElements 的调用次数。</translation>
    </message>
    <message>
        <source>Vertices that proxies built on the CPU.</source>
        <translation>代理在 CPU 上构建的顶点。</translation>
    </message>
    <message>
        <source>Heap allocations while proxies gave their batches, with the growth of the pool in an engine&apos;s first frames.</source>
        <translation>代理提供批次期间的堆分配，包括引擎最初几帧中池的增长。</translation>
    </message>
    <message>
        <source>Collected primitives whose draw commands were cached.</source>
        <translation>已收集且绘制命令来自缓存的图元。</translation>
    </message>
    <message>
        <source>Collected primitives whose draw commands were made in this frame.</source>
        <translation>已收集且绘制命令在本帧生成的图元。</translation>
    </message>
    <message>
        <source>Primitives whose cached draw commands were dropped.</source>
        <translation>缓存的绘制命令被丢弃的图元。</translation>
    </message>
    <message>
        <source>Draw commands of all four passes, before merging.</source>
        <translation>全部四个 Pass 合批前的绘制命令。</translation>
    </message>
    <message>
        <source>Draw commands of the depth pass.</source>
        <translation>深度 Pass 的绘制命令。</translation>
    </message>
    <message>
        <source>Draw commands of the shadow depth pass.</source>
        <translation>阴影深度 Pass 的绘制命令。</translation>
    </message>
    <message>
        <source>Draw commands of the base pass.</source>
        <translation>Base Pass 的绘制命令。</translation>
    </message>
    <message>
        <source>Draw commands of the translucency pass.</source>
        <translation>半透明 Pass 的绘制命令。</translation>
    </message>
    <message>
        <source>Draws after merging.</source>
        <translation>合批后的绘制调用。</translation>
    </message>
    <message>
        <source>Triangles in the submitted draws.</source>
        <translation>已提交的绘制调用中的三角形。</translation>
    </message>
    <message>
        <source>Characters whose graphs were evaluated.</source>
        <translation>图表已求值的角色。</translation>
    </message>
    <message>
        <source>Characters that ticked without evaluating their graphs.</source>
        <translation>执行了 Tick 但未对图表求值的角色。</translation>
    </message>
    <message>
        <source>Graphs updated at once on the game thread.</source>
        <translation>在游戏线程上立即更新的图表。</translation>
    </message>
    <message>
        <source>Skipped characters whose pose was interpolated.</source>
        <translation>被跳过且姿势由插值得到的角色。</translation>
    </message>
    <message>
        <source>Pins, rules and lines of script that the interpreter ran.</source>
        <translation>解释器运行的引脚、规则和脚本行。</translation>
    </message>
    <message>
        <source>Notifies that were fired.</source>
        <translation>已触发的通知。</translation>
    </message>
    <message>
        <source>Reaches for an animation proxy whose task was still out.</source>
        <translation>动画代理的任务尚未收回时访问该代理的次数。</translation>
    </message>
    <message>
        <source>Virtualised instances that passed culling.</source>
        <translation>通过剔除测试的虚拟化实例。</translation>
    </message>
    <message>
        <source>Triangles in those instances&apos; whole meshes.</source>
        <translation>这些实例的完整网格体中的三角形。</translation>
    </message>
    <message>
        <source>Clusters of the cut that the main pass drew.</source>
        <translation>切面中由主 Pass 绘制的簇。</translation>
    </message>
    <message>
        <source>Clusters of the cut that the post pass drew.</source>
        <translation>切面中由后置 Pass 绘制的簇。</translation>
    </message>
    <message>
        <source>Clusters of the cut that were occluded.</source>
        <translation>切面中被遮挡的簇。</translation>
    </message>
    <message>
        <source>Clusters of the cut that were outside the frustum.</source>
        <translation>切面中位于视锥体之外的簇。</translation>
    </message>
    <message>
        <source>Clusters drawn by the main and post passes together.</source>
        <translation>主 Pass 和后置 Pass 合计绘制的簇。</translation>
    </message>
    <message>
        <source>Drawn clusters that are marked for the hardware rasteriser.</source>
        <translation>已绘制且标记为硬件光栅化的簇。</translation>
    </message>
    <message>
        <source>Triangles in the drawn clusters.</source>
        <translation>已绘制的簇中的三角形。</translation>
    </message>
    <message>
        <source>Clusters drawn for the light.</source>
        <translation>为光源绘制的簇。</translation>
    </message>
    <message>
        <source>Virtualised instances that did not fit in the cut.</source>
        <translation>切面容纳不下的虚拟化实例。</translation>
    </message>
    <message>
        <source>Acts that the engine refused.</source>
        <translation>被引擎拒绝的操作。</translation>
    </message>
    <message>
        <source>Tasks in the workers&apos; queue, waiting for a thread.</source>
        <translation>在工作线程队列中等待线程的任务。</translation>
    </message>
    <message>
        <source>Depth</source>
        <translation>深度</translation>
    </message>
    <message>
        <source>Shadow depth</source>
        <translation>阴影深度</translation>
    </message>
    <message>
        <source>Base</source>
        <translation>Base</translation>
    </message>
    <message>
        <source>Translucency</source>
        <translation>半透明</translation>
    </message>
    <message>
        <source>What casts a shadow, as the light sees it. It can draw what the view has culled.</source>
        <translation>从光源看去会投射阴影的内容。它可以绘制已被视图剔除的内容。</translation>
    </message>
    <message>
        <source>Translucent sections, back to front.</source>
        <translation>半透明分段，由远到近。</translation>
    </message>
    <message>
        <source>rigid</source>
        <translation>刚性</translation>
    </message>
    <message>
        <source>skinned</source>
        <translation>蒙皮</translation>
    </message>
    <message>
        <source>instanced</source>
        <translation>实例化</translation>
    </message>
    <message>
        <source>procedural</source>
        <translation>程序化</translation>
    </message>
    <message>
        <source>opaque</source>
        <translation>不透明</translation>
    </message>
    <message>
        <source>masked</source>
        <translation>遮罩</translation>
    </message>
    <message>
        <source>translucent</source>
        <translation>半透明</translation>
    </message>
    <message>
        <source>%1, mirrored</source>
        <translation>%1，镜像</translation>
    </message>
    <message>
        <source>Cached</source>
        <translation>已缓存</translation>
    </message>
    <message>
        <source>Rebuilt</source>
        <translation>已重建</translation>
    </message>
    <message>
        <source>Not cached</source>
        <translation>未缓存</translation>
    </message>
    <message>
        <source>Dynamic path</source>
        <translation>动态路径</translation>
    </message>
    <message>
        <source>Static path: its commands came from the cache.</source>
        <translation>静态路径：它的命令来自缓存。</translation>
    </message>
    <message>
        <source>Static path: its commands were made in this frame, and cached.</source>
        <translation>静态路径：它的命令在本帧生成，并已缓存。</translation>
    </message>
    <message>
        <source>Static path, but r.MeshDrawCommands.UseCachedCommands is 0, so the passes made its commands again.</source>
        <translation>静态路径，但 r.MeshDrawCommands.UseCachedCommands 为 0，因此各 Pass 重新生成了它的命令。</translation>
    </message>
    <message>
        <source>Dynamic path: it is asked for its batches every frame, and nothing of it is cached.</source>
        <translation>动态路径：每帧都向它请求批次，不缓存它的任何内容。</translation>
    </message>
    <message>
        <source>it is translucent</source>
        <translation>它是半透明的</translation>
    </message>
    <message>
        <source>it is not translucent</source>
        <translation>它不是半透明的</translation>
    </message>
    <message>
        <source>castShadow is off</source>
        <translation>castShadow 已关闭</translation>
    </message>
    <message>
        <source>the view culled it, and only the light collected it</source>
        <translation>视图剔除了它，只有光源收集了它</translation>
    </message>
    <message>
        <source>the scene has no light with shadows</source>
        <translation>场景中没有带阴影的光源</translation>
    </message>
    <message>
        <source>it is outside the light&apos;s shadow range</source>
        <translation>它在光源的阴影范围之外</translation>
    </message>
    <message>
        <source>this batch is the view&apos;s, and the light asked for its own</source>
        <translation>此批次属于视图，而光源另行请求了自己的批次</translation>
    </message>
    <message>
        <source>this batch is the light&apos;s, and the view asked for its own</source>
        <translation>此批次属于光源，而视图另行请求了自己的批次</translation>
    </message>
    <message>
        <source>accepted</source>
        <translation>已接受</translation>
    </message>
    <message>
        <source>it was unregistered or destroyed</source>
        <translation>它已被注销或销毁</translation>
    </message>
    <message>
        <source>its mesh changed</source>
        <translation>它的网格体已更改</translation>
    </message>
    <message>
        <source>its material changed</source>
        <translation>它的材质已更改</translation>
    </message>
    <message>
        <source>it was shown or hidden</source>
        <translation>它被显示或隐藏</translation>
    </message>
    <message>
        <source>its render state was re-created</source>
        <translation>它的渲染状态已重建</translation>
    </message>
    <message>
        <source>it moved, and recreateOnMove is on</source>
        <translation>它发生了移动，且 recreateOnMove 已开启</translation>
    </message>
    <message>
        <source>a move mirrored it</source>
        <translation>一次移动使它发生了镜像</translation>
    </message>
    <message>
        <source>it moved (fl.Cache.InvalidateOnMove, not Unreal&apos;s behaviour)</source>
        <translation>它发生了移动（fl.Cache.InvalidateOnMove，并非 Unreal 的行为）</translation>
    </message>
    <message>
        <source>it crossed the shadow range (fl.Cache.InvalidateOnMove, not Unreal&apos;s behaviour)</source>
        <translation>它越过了阴影范围的边界（fl.Cache.InvalidateOnMove，并非 Unreal 的行为）</translation>
    </message>
    <message>
        <source>its LOD switched (fl.Cache.InvalidateOnLodSwitch, not Unreal&apos;s behaviour)</source>
        <translation>它切换了 LOD（fl.Cache.InvalidateOnLodSwitch，并非 Unreal 的行为）</translation>
    </message>
    <message>
        <source>First</source>
        <translation>首个</translation>
    </message>
    <message>
        <source>Vertex factory</source>
        <translation>顶点工厂</translation>
    </message>
    <message>
        <source>Mesh</source>
        <translation>网格体</translation>
    </message>
    <message>
        <source>Section</source>
        <translation>分段</translation>
    </message>
    <message>
        <source>Material</source>
        <translation>材质</translation>
    </message>
    <message>
        <source>Pipeline state</source>
        <translation>管线状态</translation>
    </message>
    <message>
        <source>Own pose</source>
        <translation>独有姿势</translation>
    </message>
    <message>
        <source>Own instances</source>
        <translation>独有实例</translation>
    </message>
    <message>
        <source>Own vertices</source>
        <translation>独有顶点</translation>
    </message>
    <message>
        <source>Depth bias</source>
        <translation>深度偏移</translation>
    </message>
    <message>
        <source>Instancing off</source>
        <translation>实例化关闭</translation>
    </message>
    <message>
        <source>(default)</source>
        <translation>（默认）</translation>
    </message>
    <message>
        <source>it is the first of its pass</source>
        <translation>它是所在 Pass 中的第一个</translation>
    </message>
    <message>
        <source>the vertex factory changes from %1 to %2</source>
        <translation>顶点工厂从%1变为%2</translation>
    </message>
    <message>
        <source>the mesh changes from %1 to %2</source>
        <translation>网格体从 %1 变为 %2</translation>
    </message>
    <message>
        <source>the LOD changes from %1 to %2</source>
        <translation>LOD 从 %1 变为 %2</translation>
    </message>
    <message>
        <source>the section changes from %1 to %2</source>
        <translation>分段从 %1 变为 %2</translation>
    </message>
    <message>
        <source>the material changes from %1 to %2</source>
        <translation>材质从 %1 变为 %2</translation>
    </message>
    <message>
        <source>the pipeline state changes from &quot;%1&quot; to &quot;%2&quot;</source>
        <translation>管线状态从“%1”变为“%2”</translation>
    </message>
    <message>
        <source>each skinned mesh binds its own pose</source>
        <translation>每个蒙皮网格体都绑定自己的姿势</translation>
    </message>
    <message>
        <source>each instanced primitive binds its own instance buffer</source>
        <translation>每个实例化图元都绑定自己的实例缓冲</translation>
    </message>
    <message>
        <source>each procedural mesh binds the vertices that it has just built</source>
        <translation>每个程序化网格体都绑定自己刚构建的顶点</translation>
    </message>
    <message>
        <source>the depth bias changes from %1 m to %2 m</source>
        <translation>深度偏移从 %1 m 变为 %2 m</translation>
    </message>
    <message>
        <source>r.MeshDrawCommands.DynamicInstancing is 0, though all else agrees</source>
        <translation>其余条件都一致，但 r.MeshDrawCommands.DynamicInstancing 为 0</translation>
    </message>
    <message>
        <source>%1, material</source>
        <translation>%1、材质</translation>
    </message>
    <message>
        <source>%1, and the material differs too</source>
        <translation>%1，且材质也不同</translation>
    </message>
    <message>
        <source>on</source>
        <translation>开</translation>
    </message>
    <message>
        <source>off</source>
        <translation>关</translation>
    </message>
    <message>
        <source>none</source>
        <translation>无</translation>
    </message>
    <message>
        <source>a list of %1</source>
        <translation>含 %1 项的列表</translation>
    </message>
    <message>
        <source>SetActorLocation moves %1 by %2</source>
        <translation>SetActorLocation 将 %1 移动 %2</translation>
    </message>
    <message>
        <source>%1, with a sweep</source>
        <translation>%1，带扫掠</translation>
    </message>
    <message>
        <source>%1, as a teleport</source>
        <translation>%1，以传送方式</translation>
    </message>
    <message>
        <source>%1, in %2 steps of one scoped move</source>
        <translation>%1，在一次作用域移动中分 %2 步完成</translation>
    </message>
    <message>
        <source>dirty the transform of %1</source>
        <translation>将 %1 的变换标记为脏</translation>
    </message>
    <message>
        <source>dirty the render state of %1</source>
        <translation>将 %1 的渲染状态标记为脏</translation>
    </message>
    <message>
        <source>dirty the dynamic data of %1</source>
        <translation>将 %1 的动态数据标记为脏</translation>
    </message>
    <message>
        <source>force %1 to the game-thread list</source>
        <translation>将 %1 强制放入游戏线程列表</translation>
    </message>
    <message>
        <source>clear the mark of %1</source>
        <translation>清除 %1 的标记</translation>
    </message>
    <message>
        <source>unregister %1</source>
        <translation>注销 %1</translation>
    </message>
    <message>
        <source>register %1</source>
        <translation>注册 %1</translation>
    </message>
    <message>
        <source>destroy %1</source>
        <translation>销毁 %1</translation>
    </message>
    <message>
        <source>mark %1 from a worker</source>
        <translation>从工作线程标记 %1</translation>
    </message>
    <message>
        <source>%1 has its new %2.</source>
        <translation>%1 的 %2 已设为新值。</translation>
    </message>
    <message>
        <source>%1 is spawned.</source>
        <translation>%1 已生成。</translation>
    </message>
    <message>
        <source>%1 is registered.</source>
        <translation>%1 已注册。</translation>
    </message>
    <message>
        <source>%1 is unregistered.</source>
        <translation>%1 已注销。</translation>
    </message>
    <message>
        <source>%1 is destroyed, and is pending kill until the frame ends.</source>
        <translation>%1 已销毁，在本帧结束前处于待清理状态。</translation>
    </message>
    <message>
        <source>%1 is freed.</source>
        <translation>%1 已释放。</translation>
    </message>
    <message>
        <source>%1 takes on its parent&apos;s visibility.</source>
        <translation>%1 沿用其父级的可见性。</translation>
    </message>
    <message>
        <source>%1 has lost its parent, and hangs from the next one up.</source>
        <translation>%1 失去了父级，改为附加到再上一级。</translation>
    </message>
    <message>
        <source>%1 sweeps %2 m of %3 m, and hits %4. The surface&apos;s normal is %5.</source>
        <translation>%1 扫掠了 %3 m 中的 %2 m，撞到 %4。表面法线为 %5。</translation>
    </message>
    <message>
        <source>%1 sweeps the whole %2 m, and hits no collision shape.</source>
        <translation>%1 扫掠了全程 %2 m，未撞到任何碰撞形状。</translation>
    </message>
    <message>
        <source>%1 has no collision shape to sweep, so it just moves.</source>
        <translation>%1 没有可供扫掠的碰撞形状，因此直接移动。</translation>
    </message>
    <message>
        <source>%1 follows its parent %2 to %3.</source>
        <translation>%1 跟随其父级 %2 移到 %3。</translation>
    </message>
    <message>
        <source>%1 is moved to %2 by %3.</source>
        <translation>%1 被移到 %2，发起者：%3。</translation>
    </message>
    <message>
        <source>The new proxy of %1 gets its transform and its resources.</source>
        <translation>%1 的新代理获得其变换和资源。</translation>
    </message>
    <message>
        <source>The proxy of %1 is added to the scene.</source>
        <translation>%1 的代理被添加到场景。</translation>
    </message>
    <message>
        <source>The proxy of %1 enters the draw lists.</source>
        <translation>%1 的代理进入绘制列表。</translation>
    </message>
    <message>
        <source>The proxy of %1 is removed.</source>
        <translation>%1 的代理被移除。</translation>
    </message>
    <message>
        <source>The proxy of %1 moves to %2.</source>
        <translation>%1 的代理移到 %2。</translation>
    </message>
    <message>
        <source>The proxy of %1 gets a new pose.</source>
        <translation>%1 的代理获得新姿势。</translation>
    </message>
    <message>
        <source>%1 is carried out.</source>
        <translation>%1 已执行。</translation>
    </message>
    <message>
        <source>There is no active camera to compute visibility for.</source>
        <translation>没有可用于计算可见性的活动相机。</translation>
    </message>
    <message>
        <source>The visibility pass of %1 finds %2 of %3 primitives visible.</source>
        <translation>%1 的可见性 Pass 判定 %3 个图元中有 %2 个可见。</translation>
    </message>
    <message>
        <source>The verdict on %1 changes from %2 to %3 for %4.</source>
        <translation>对于 %4，%1 的判定从“%2”变为“%3”。</translation>
    </message>
    <message>
        <source>%1 is asked for its mesh batches (GetDynamicMeshElements) for %2, and gives %3.</source>
        <translation>向 %1 请求用于 %2 的网格批次（GetDynamicMeshElements），得到 %3 个。</translation>
    </message>
    <message>
        <source>the shadows of %1</source>
        <translation>%1 的阴影</translation>
    </message>
    <message>
        <source>The cached commands of %1 are dropped, because %2.</source>
        <translation>%1 缓存的命令被丢弃，因为%2。</translation>
    </message>
    <message>
        <source>Collection ends. Batches from the cache: %1. From the dynamic path: %2.</source>
        <translation>收集结束。来自缓存的批次：%1。来自动态路径的批次：%2。</translation>
    </message>
    <message>
        <source>The passes have made and sorted their commands: %1.</source>
        <translation>各 Pass 已生成命令并完成排序：%1 条。</translation>
    </message>
    <message>
        <source>The command list is submitted. Draws: %1.</source>
        <translation>命令列表已提交。绘制调用：%1。</translation>
    </message>
    <message>
        <source>SendAllEndOfFrameUpdates begins, and copies the parallel list for the workers.</source>
        <translation>SendAllEndOfFrameUpdates 开始，并为工作线程复制并行列表。</translation>
    </message>
    <message>
        <source>%1 is taken from slot %2 of the %3.</source>
        <translation>从%3的槽位 %2 取出 %1。</translation>
    </message>
    <message>
        <source>The proxy of %1 is re-created, as it asks to be on every move.</source>
        <translation>%1 的代理被重建，因为它要求每次移动都重建。</translation>
    </message>
    <message>
        <source>The render state of %1 is re-created, because it is dirty.</source>
        <translation>%1 的渲染状态为脏，因此被重建。</translation>
    </message>
    <message>
        <source>%1 is Unmarked again: the flush %2.</source>
        <translation>%1 恢复为 Unmarked：刷新%2。</translation>
    </message>
    <message>
        <source>Unregistering or destroying %1 has to wait until the flush ends.</source>
        <translation>注销或销毁 %1 必须等到刷新结束。</translation>
    </message>
    <message>
        <source>SendAllEndOfFrameUpdates ends, and both lists are emptied.</source>
        <translation>SendAllEndOfFrameUpdates 结束，两个列表均被清空。</translation>
    </message>
    <message>
        <source>%1 is not registered, so its deferred update stops.</source>
        <translation>%1 未注册，因此其延迟更新中止。</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>命令</translation>
    </message>
    <message>
        <source>Component</source>
        <translation>组件</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>移动</translation>
    </message>
    <message>
        <source>Flush</source>
        <translation>刷新</translation>
    </message>
    <message>
        <source>Render command</source>
        <translation>渲染命令</translation>
    </message>
    <message>
        <source>Scene update</source>
        <translation>场景更新</translation>
    </message>
    <message>
        <source>Drawing</source>
        <translation>绘制</translation>
    </message>
    <message>
        <source>Animation</source>
        <translation>动画</translation>
    </message>
    <message>
        <source>set the authored %1 of %2 to %3</source>
        <translation>将 %2 的 %1 的编辑值设为 %3</translation>
    </message>
    <message>
        <source>set the variable %1 of %2 to %3</source>
        <translation>将 %2 的变量 %1 设为 %3</translation>
    </message>
    <message>
        <source>play the montage %1 on %2</source>
        <translation>在 %2 上播放蒙太奇 %1</translation>
    </message>
    <message>
        <source>stop the montage %1 on %2</source>
        <translation>在 %2 上停止蒙太奇 %1</translation>
    </message>
    <message>
        <source>unlink %1 of %2</source>
        <translation>取消 %2 的 %1 的链接</translation>
    </message>
    <message>
        <source>link %1 into %2 of %3</source>
        <translation>将 %1 链接到 %3 的 %2</translation>
    </message>
    <message>
        <source>save the pose of %1 as %2</source>
        <translation>将 %1 的姿势保存为 %2</translation>
    </message>
    <message>
        <source>replace the graph %1</source>
        <translation>替换图表 %1</translation>
    </message>
    <message>
        <source>spawn, replace or remove %1 of the scene&apos;s actors and scatter rules</source>
        <translation>生成、替换或移除场景中的 %1 个 Actor 和散布规则</translation>
    </message>
    <message>
        <source>set %1 to %2</source>
        <translation>将 %1 设为 %2</translation>
    </message>
    <message>
        <source>reset %1</source>
        <translation>重置 %1</translation>
    </message>
    <message>
        <source>run staged tasks</source>
        <translation>运行预设的任务</translation>
    </message>
    <message>
        <source>send all end-of-frame updates now</source>
        <translation>立即发送所有帧末更新</translation>
    </message>
    <message>
        <source>A timed action of the scene: %1.</source>
        <translation>场景的定时动作：%1。</translation>
    </message>
    <message>
        <source>Your command: %1.</source>
        <translation>你的命令：%1。</translation>
    </message>
    <message>
        <source>no mesh</source>
        <translation>无网格体</translation>
    </message>
    <message>
        <source>a %1 at %2, with %3</source>
        <translation>位于 %2 的 %1，使用 %3</translation>
    </message>
    <message>
        <source>%1 in %2</source>
        <translation>%1（材质 %2）</translation>
    </message>
    <message>
        <source>position %1, facing %2, scale %3</source>
        <translation>位置 %1，朝向 %2，缩放 %3</translation>
    </message>
    <message>
        <source>a pose of %1 joints</source>
        <translation>含 %1 根骨骼的姿势</translation>
    </message>
    <message>
        <source>data of the component&apos;s own</source>
        <translation>组件自有的数据</translation>
    </message>
    <message>
        <source>all CVars, with %1 now %2</source>
        <translation>所有 CVar，其中 %1 现为 %2</translation>
    </message>
    <message>
        <source>%1 at %2</source>
        <translation>位于 %2 的 %1</translation>
    </message>
    <message>
        <source>%1, frozen</source>
        <translation>%1，已冻结</translation>
    </message>
    <message>
        <source>no camera</source>
        <translation>无相机</translation>
    </message>
    <message>
        <source>all volumes, which are %1</source>
        <translation>所有体积，共 %1 个</translation>
    </message>
    <message>
        <source>only the primitive&apos;s id</source>
        <translation>仅图元的 ID</translation>
    </message>
    <message>
        <source>appended as slot %1 of the %2</source>
        <translation>追加为%2的槽位 %1</translation>
    </message>
    <message>
        <source>merged into slot %1 of the %2</source>
        <translation>合并到%2的槽位 %1</translation>
    </message>
    <message>
        <source>demoted to slot %1 of the %2, leaving a hole</source>
        <translation>降级到%2的槽位 %1，留下一个空洞</translation>
    </message>
    <message>
        <source>not queued, since it never needs render updates</source>
        <translation>未入队，因为它从不需要渲染更新</translation>
    </message>
    <message>
        <source>ignored, since it has no render state</source>
        <translation>被忽略，因为它没有渲染状态</translation>
    </message>
    <message>
        <source>ignored, since it is not registered</source>
        <translation>被忽略，因为它未注册</translation>
    </message>
    <message>
        <source>%1 for %2</source>
        <translation>%2 的 %1</translation>
    </message>
    <message>
        <source>The task %1 was cancelled, so its body is skipped.</source>
        <translation>任务 %1 已取消，因此跳过其任务体。</translation>
    </message>
    <message>
        <source>The task %1 starts.</source>
        <translation>任务 %1 开始运行。</translation>
    </message>
    <message>
        <source>%1 has its %2 marked dirty: %3.</source>
        <translation>%1 的%2被标记为脏：%3。</translation>
    </message>
    <message>
        <source>%1 is asked onto a list: %2.</source>
        <translation>请求将 %1 放入列表：%2。</translation>
    </message>
    <message>
        <source>%1 is now %2, and is held by %3.</source>
        <translation>%1 现为 %2，由 %3 控制。</translation>
    </message>
    <message>
        <source>Rendering is frozen: culling holds its view.</source>
        <translation>渲染已冻结：剔除所用的视图保持不变。</translation>
    </message>
    <message>
        <source>Culling follows the camera again.</source>
        <translation>剔除重新跟随相机。</translation>
    </message>
    <message>
        <source>%1 moves inside a scoped move, so nothing propagates yet.</source>
        <translation>%1 在作用域移动内部移动，因此暂不传播。</translation>
    </message>
    <message>
        <source>The bounds of %1 are refreshed.</source>
        <translation>%1 的包围盒已更新。</translation>
    </message>
    <message>
        <source>The walkability grid is refreshed under %1. Cells that it now blocks: %2.</source>
        <translation>%1 下方的可行走网格已更新。它现在阻挡的单元格：%2。</translation>
    </message>
    <message>
        <source>%1 %2, so slot %3 is a hole.</source>
        <translation>%1 %2，因此槽位 %3 成为空洞。</translation>
    </message>
    <message>
        <source>%1 sends %2, with %3.</source>
        <translation>%1 发送 %2，内容：%3。</translation>
    </message>
    <message>
        <source>The world sends %1, with %2.</source>
        <translation>世界发送 %1，内容：%2。</translation>
    </message>
    <message>
        <source>%1 because %2</source>
        <translation>%1（因为%2）</translation>
    </message>
    <message>
        <source>Slot %1 of the %2 is a hole: %3 %4.</source>
        <translation>%2的槽位 %1 是空洞：%3 %4。</translation>
    </message>
    <message>
        <source>Slot %1 of the %2 holds %3, whose update %4 is sending now.</source>
        <translation>%2的槽位 %1 存放着 %3，%4 正在发送其更新。</translation>
    </message>
    <message>
        <source>Slot %1 of the %2 holds %3, marked by %4. Dirty: %5.</source>
        <translation>%2的槽位 %1 存放着 %3，标记者：%4。脏标记：%5。</translation>
    </message>
    <message>
        <source>Slot %1 of the %2 held %3, marked by %4. On %5, the flush %6.</source>
        <translation>%2的槽位 %1 曾存放 %3，标记者：%4。在 %5 上，刷新%6。</translation>
    </message>
    <message>
        <source>Its marks are not known: this frame was recorded without the end-of-frame lists.</source>
        <translation>它的标记未知：记录此帧时未包含帧末列表。</translation>
    </message>
    <message>
        <source>Unmarked, but with dirty flags (%1) that no flush will send: %2.</source>
        <translation>Unmarked，但带有任何刷新都不会发送的脏标记（%1）：%2。</translation>
    </message>
    <message>
        <source>it never needs render updates</source>
        <translation>它从不需要渲染更新</translation>
    </message>
    <message>
        <source>its mark was cleared</source>
        <translation>它的标记已被清除</translation>
    </message>
    <message>
        <source>Unmarked: it has nothing to tell the render scene.</source>
        <translation>Unmarked：它没有需要告知渲染场景的内容。</translation>
    </message>
    <message>
        <source>Unmarked: it has no render state to update.</source>
        <translation>Unmarked：它没有可更新的渲染状态。</translation>
    </message>
    <message>
        <source>%1 in slot %2 of the %3, because %4. Dirty: %5.</source>
        <translation>%1，位于%3的槽位 %2，因为%4。脏标记：%5。</translation>
    </message>
    <message>
        <source>In this flush</source>
        <translation>在本次刷新中</translation>
    </message>
    <message>
        <source>In frame %1</source>
        <translation>在第 %1 帧中</translation>
    </message>
    <message>
        <source>Unmarked. %1 it had slot %2 of the %3, because %4. On %5, the flush %6.</source>
        <translation>Unmarked。%1，它曾占用%3的槽位 %2，因为%4。在 %5 上，刷新%6。</translation>
    </message>
    <message>
        <source>It was demoted to that list, leaving a hole, because %1.</source>
        <translation>它被降级到该列表并留下一个空洞，因为%1。</translation>
    </message>
    <message>
        <source>It is on that list because %1.</source>
        <translation>它在该列表中，因为%1。</translation>
    </message>
    <message>
        <source>It was on that list because %1.</source>
        <translation>它曾在该列表中，因为%1。</translation>
    </message>
    <message>
        <source>%1 requests share that one entry.</source>
        <translation>%1 个请求共用这一个条目。</translation>
    </message>
    <message>
        <source>%1 is sending its update now.</source>
        <translation>%1 正在发送它的更新。</translation>
    </message>
    <message>
        <source>Its proxy is still at the old place, %1 m away.</source>
        <translation>它的代理仍在原位置，相距 %1 m。</translation>
    </message>
    <message>
        <source>Its proxy is still at the old place, %1 m away. The Flush phase will send the move, and SceneUpdate will apply it.</source>
        <translation>它的代理仍在原位置，相距 %1 m。Flush 阶段将发送这次移动，SceneUpdate 将应用它。</translation>
    </message>
    <message>
        <source>Its proxy is still at the old place, %1 m away, and nothing is queued to move it.</source>
        <translation>它的代理仍在原位置，相距 %1 m，且队列中没有任何内容会移动它。</translation>
    </message>
    <message>
        <source>Its proxy is still at the old place, %1 m away. The move is in a render command, which SceneUpdate will apply.</source>
        <translation>它的代理仍在原位置，相距 %1 m。这次移动已在渲染命令中，SceneUpdate 将应用它。</translation>
    </message>
    <message>
        <source>its updateRateOptimizations property is off</source>
        <translation>它的 updateRateOptimizations 属性已关闭</translation>
    </message>
    <message>
        <source>a.URO.Enable is 0</source>
        <translation>a.URO.Enable 为 0</translation>
    </message>
    <message>
        <source>its actor plays a networked montage with root motion</source>
        <translation>它的 Actor 正在播放带根运动的联网蒙太奇</translation>
    </message>
    <message>
        <source>a.URO.ForceAnimRate says so</source>
        <translation>a.URO.ForceAnimRate 如此指定</translation>
    </message>
    <message>
        <source>no view saw its actor, which gives rateWhenNotRendered</source>
        <translation>没有视图看到它的 Actor，于是采用 rateWhenNotRendered</translation>
    </message>
    <message>
        <source>that is the entry of ratesByLod for LOD %1</source>
        <translation>这是 ratesByLod 中对应 LOD %1 的条目</translation>
    </message>
    <message>
        <source>its actor&apos;s largest screen size is %1</source>
        <translation>它的 Actor 的最大屏幕尺寸为 %1</translation>
    </message>
    <message>
        <source>%1 starts the montage %2 in the slot %3.</source>
        <translation>%1 在插槽 %3 中开始播放蒙太奇 %2。</translation>
    </message>
    <message>
        <source>The montage %1 of %2 enters its section %3.</source>
        <translation>%2 的蒙太奇 %1 进入片段 %3。</translation>
    </message>
    <message>
        <source>The montage %1 of %2 is interrupted in its section %3, and fades out.</source>
        <translation>%2 的蒙太奇 %1 在片段 %3 中被中断，开始淡出。</translation>
    </message>
    <message>
        <source>The montage %1 of %2 has ended.</source>
        <translation>%2 的蒙太奇 %1 已结束。</translation>
    </message>
    <message>
        <source>The linked graph %1 runs where its host does.</source>
        <translation>链接图表 %1 与其宿主在同一处运行。</translation>
    </message>
    <message>
        <source>The graph %1 was last updated at once on the game thread, because %2.</source>
        <translation>图表 %1 上次是在游戏线程上立即更新的，因为%2。</translation>
    </message>
    <message>
        <source>The graph %1 was last updated by a task: nothing kept it on the game thread.</source>
        <translation>图表 %1 上次由任务更新：没有什么要求它留在游戏线程上。</translation>
    </message>
    <message>
        <source>Its graph has not been updated yet.</source>
        <translation>它的图表尚未更新。</translation>
    </message>
    <message>
        <source>Its time stands still, because pauseAnimation is on.</source>
        <translation>它的时间静止，因为 pauseAnimation 已开启。</translation>
    </message>
    <message>
        <source>Its update rate skipped this frame, and its pose was interpolated.</source>
        <translation>它按更新频率跳过了本帧，姿势由插值得到。</translation>
    </message>
    <message>
        <source>Its update rate skipped this frame, and its pose was held.</source>
        <translation>它按更新频率跳过了本帧，姿势保持不变。</translation>
    </message>
    <message>
        <source>It was updated by %1 ms, and its pose was evaluated.</source>
        <translation>它按 %1 ms 的步长更新，并已对姿势求值。</translation>
    </message>
    <message>
        <source>It updates every frame</source>
        <translation>它每帧都更新</translation>
    </message>
    <message>
        <source>It updates once in %1 frames and interpolates between</source>
        <translation>它每 %1 帧更新一次，其间进行插值</translation>
    </message>
    <message>
        <source>It updates once in %1 frames and holds its pose between</source>
        <translation>它每 %1 帧更新一次，其间保持姿势</translation>
    </message>
    <message>
        <source>%1, because %2. Inputs: %3, screen size %4, LOD %5, %6.</source>
        <translation>%1，因为%2。输入：%3，屏幕尺寸 %4，LOD %5，%6。</translation>
    </message>
    <message>
        <source>rendered</source>
        <translation>已渲染</translation>
    </message>
    <message>
        <source>not rendered</source>
        <translation>未渲染</translation>
    </message>
    <message>
        <source>needs root motion</source>
        <translation>需要根运动</translation>
    </message>
    <message>
        <source>needs no root motion</source>
        <translation>不需要根运动</translation>
    </message>
    <message>
        <source>%1 is %2</source>
        <translation>%1 为 %2</translation>
    </message>
    <message>
        <source>Not tested: the graph was not updated in this frame.</source>
        <translation>未测试：图表在本帧未更新。</translation>
    </message>
    <message>
        <source>Not tested: the machine has no weight, so it was skipped.</source>
        <translation>未测试：状态机没有权重，因此被跳过。</translation>
    </message>
    <message>
        <source>Fired: its rule held.</source>
        <translation>已触发：其规则成立。</translation>
    </message>
    <message>
        <source>Did not fire: its rule is false.</source>
        <translation>未触发：其规则不成立。</translation>
    </message>
    <message>
        <source>Its rule holds, but the machine was in %1, not in %2.</source>
        <translation>其规则成立，但状态机当时处于 %1，而非 %2。</translation>
    </message>
    <message>
        <source>Not tested: the machine was in %1, not in %2.</source>
        <translation>未测试：状态机当时处于 %1，而非 %2。</translation>
    </message>
    <message>
        <source>Not tested: the one to %1, with priority %2, came first and fired.</source>
        <translation>未测试：通往 %1 的过渡（优先级 %2）排在前面，且已触发。</translation>
    </message>
    <message>
        <source>Not tested yet: the graph has been edited since its last update.</source>
        <translation>尚未测试：图表在上次更新后被编辑过。</translation>
    </message>
    <message>
        <source>The component&apos;s tick.</source>
        <translation>组件的 Tick。</translation>
    </message>
    <message>
        <source>The LOD has changed the required bones, so each node looks its own up again.</source>
        <translation>LOD 改变了所需骨骼，因此每个节点都重新查找自己的骨骼。</translation>
    </message>
    <message>
        <source>ShouldTickPose passed: it is rendered, or ticks anyway.</source>
        <translation>ShouldTickPose 通过：它已被渲染，或无论如何都会 Tick。</translation>
    </message>
    <message>
        <source>ShouldTickAnimation passed: it is its turn, and it is not paused.</source>
        <translation>ShouldTickAnimation 通过：轮到它更新，且未暂停。</translation>
    </message>
    <message>
        <source>The list of required curves was stale.</source>
        <translation>所需曲线的列表已过期。</translation>
    </message>
    <message>
        <source>A linked instance, first. Its graph runs later, with its host&apos;s.</source>
        <translation>首先是链接实例。其图表稍后随宿主的图表一起运行。</translation>
    </message>
    <message>
        <source>The main instance.</source>
        <translation>主实例。</translation>
    </message>
    <message>
        <source>The post-process instance, last.</source>
        <translation>最后是后期处理实例。</translation>
    </message>
    <message>
        <source>Clears the notifies, copies to the proxy, and pre-updates nodes.</source>
        <translation>清除通知，复制数据到代理，并预更新节点。</translation>
    </message>
    <message>
        <source>Advances the montages.</source>
        <translation>推进蒙太奇。</translation>
    </message>
    <message>
        <source>Enters montages in their sync groups.</source>
        <translation>将蒙太奇加入各自的同步组。</translation>
    </message>
    <message>
        <source>Gives the slot nodes their montages.</source>
        <translation>将蒙太奇交给插槽节点。</translation>
    </message>
    <message>
        <source>Property access: copies the speed and the time step.</source>
        <translation>属性访问：复制速度和时间步长。</translation>
    </message>
    <message>
        <source>The update hook of the graph&apos;s class.</source>
        <translation>图表所属类的更新钩子。</translation>
    </message>
    <message>
        <source>The event graph, in the interpreter.</source>
        <translation>事件图表，在解释器中运行。</translation>
    </message>
    <message>
        <source>The class&apos;s last hook on the game thread.</source>
        <translation>该类在游戏线程上的最后一个钩子。</translation>
    </message>
    <message>
        <source>Decides on a pose, and starts the task.</source>
        <translation>决定是否对姿势求值，并启动任务。</translation>
    </message>
    <message>
        <source>The task.</source>
        <translation>任务本身。</translation>
    </message>
    <message>
        <source>Weights and time, from the root to the leaves.</source>
        <translation>权重和时间，从根到叶。</translation>
    </message>
    <message>
        <source>The same for the post-process graph.</source>
        <translation>对后期处理图表执行同样的操作。</translation>
    </message>
    <message>
        <source>The thread-safe hook and script.</source>
        <translation>线程安全的钩子和脚本。</translation>
    </message>
    <message>
        <source>Poses, from the leaves to the root.</source>
        <translation>姿势，从叶到根。</translation>
    </message>
    <message>
        <source>Works on the main pose.</source>
        <translation>处理主姿势。</translation>
    </message>
    <message>
        <source>Blends towards the last evaluated pose.</source>
        <translation>向上次求值的姿势混合。</translation>
    </message>
    <message>
        <source>A stall: something reached for the proxy, and waits for the task.</source>
        <translation>阻塞：有代码访问了代理，正在等待任务。</translation>
    </message>
    <message>
        <source>The completion task.</source>
        <translation>负责收尾的完成任务。</translation>
    </message>
    <message>
        <source>Takes notifies and root motion out of the proxy.</source>
        <translation>从代理中取出通知和根运动。</translation>
    </message>
    <message>
        <source>Publishes the pose with its curves and bounds, and dirties the dynamic data.</source>
        <translation>发布姿势及其曲线和包围盒，并将动态数据标记为脏。</translation>
    </message>
    <message>
        <source>Moves what hangs from a bone.</source>
        <translation>移动附加在骨骼上的对象。</translation>
    </message>
    <message>
        <source>Moves the actor.</source>
        <translation>移动 Actor。</translation>
    </message>
    <message>
        <source>%1 goes from the state %2 to %3 in %4, since %5.</source>
        <translation>%1 在 %4 中从状态 %2 进入 %3，因为 %5。</translation>
    </message>
    <message>
        <source>%1 updates the node %2 of %3, with weight %4.</source>
        <translation>%1 更新 %3 的节点 %2，权重为 %4。</translation>
    </message>
    <message>
        <source>%1 has evaluated the node %2 of %3.</source>
        <translation>%1 已对 %3 的节点 %2 求值。</translation>
    </message>
    <message>
        <source>%1 fires the notify %2 of the clip %3, with weight %4.</source>
        <translation>%1 触发动画序列 %3 的通知 %2，权重为 %4。</translation>
    </message>
    <message>
        <source>%1 reached for the proxy of %2 while its task was out. That had just finished, so this time the stall was slight.</source>
        <translation>%1 在 %2 的任务尚未收回时访问了其代理。该任务恰好刚结束，因此这次阻塞很轻微。</translation>
    </message>
    <message>
        <source>%1 reached for the proxy of %2 while its task was out, and stalled the game thread for %3 µs.</source>
        <translation>%1 在 %2 的任务尚未收回时访问了其代理，使游戏线程阻塞了 %3 µs。</translation>
    </message>
    <message>
        <source>The animation of %1 is brought up to date.</source>
        <translation>%1 的动画已更新到最新。</translation>
    </message>
    <message>
        <source>Clusters: %1, from levels %2 to %3 of 0 to %4. They stand for %5 triangles, and none is more than %6 px from the true surface.</source>
        <translation>簇：%1 个，来自层级 %2 至 %3（全部层级为 0 至 %4）。它们代表 %5 个三角形，与真实表面的偏差均不超过 %6 px。</translation>
    </message>
    <message>
        <source>Instances that passed culling: %1. %2</source>
        <translation>通过剔除测试的实例：%1。%2</translation>
    </message>
    <message>
        <source>0 px: these are the mesh&apos;s own triangles.</source>
        <translation>0 px：这些是网格体自身的三角形。</translation>
    </message>
    <message>
        <source>%1 px, which is over r.Nanite.MaxPixelsPerEdge %2, so finer clusters stand for it. It is up to %3 mm from the true surface, at %4 m.</source>
        <translation>%1 px，超过 r.Nanite.MaxPixelsPerEdge %2，因此由更精细的簇代替它。它与真实表面最多相差 %3 mm，距离为 %4 m。</translation>
    </message>
    <message>
        <source>%1 px, which is within r.Nanite.MaxPixelsPerEdge %2. It is up to %3 mm from the true surface, at %4 m.</source>
        <translation>%1 px，未超过 r.Nanite.MaxPixelsPerEdge %2。它与真实表面最多相差 %3 mm，距离为 %4 m。</translation>
    </message>
    <message>
        <source>It has no parents: nothing coarser was made of it.</source>
        <translation>它没有父簇：未由它生成更粗糙的簇。</translation>
    </message>
    <message>
        <source>%1 px, which is over %2, so they are too coarse. They take its place beyond %3 m.</source>
        <translation>%1 px，超过 %2，因此它们过于粗糙。远于 %3 m 时它们会取代它。</translation>
    </message>
    <message>
        <source>%1 px, which is within %2, so coarser clusters stand for it. It returns nearer than %3 m.</source>
        <translation>%1 px，未超过 %2，因此由更粗糙的簇代替它。近于 %3 m 时它会重新出现。</translation>
    </message>
    <message>
        <source>Main pass</source>
        <translation>主 Pass</translation>
    </message>
    <message>
        <source>Post pass</source>
        <translation>后置 Pass</translation>
    </message>
    <message>
        <source>Occluded</source>
        <translation>被遮挡</translation>
    </message>
    <message>
        <source>Outside the frustum</source>
        <translation>视锥体外</translation>
    </message>
    <message>
        <source>Drawn in the main pass: the last frame&apos;s depth did not hide it.</source>
        <translation>在主 Pass 中绘制：上一帧的深度没有挡住它。</translation>
    </message>
    <message>
        <source>Drawn in the post pass: the last frame&apos;s depth hid it, but what the main pass drew did not.</source>
        <translation>在后置 Pass 中绘制：上一帧的深度挡住了它，但主 Pass 绘制的内容没有挡住它。</translation>
    </message>
    <message>
        <source>Not drawn: both the last frame&apos;s depth and this frame&apos;s hid it.</source>
        <translation>未绘制：上一帧和本帧的深度都挡住了它。</translation>
    </message>
    <message>
        <source>Not drawn: its box is outside the frustum.</source>
        <translation>未绘制：它的包围盒在视锥体之外。</translation>
    </message>
    <message>
        <source>Its mesh is virtualised, but r.Nanite is 0, so its ordinary LODs draw.</source>
        <translation>它的网格体已虚拟化，但 r.Nanite 为 0，因此绘制其普通 LOD。</translation>
    </message>
    <message>
        <source>Its mesh is virtualised, but this proxy gives batches of its own.</source>
        <translation>它的网格体已虚拟化，但此代理会提供自己的批次。</translation>
    </message>
    <message>
        <source>Path</source>
        <translation>路径</translation>
    </message>
    <message>
        <source>Virtualised path: it is drawn as clusters, and gives no mesh batch, command or draw.</source>
        <translation>虚拟化路径：它以簇的形式绘制，不产生网格批次、命令或绘制调用。</translation>
    </message>
    <message>
        <source>Cut</source>
        <translation>切面</translation>
    </message>
    <message>
        <source>The Passes phase will choose it.</source>
        <translation>Passes 阶段将选定切面。</translation>
    </message>
    <message>
        <source>Culling</source>
        <translation>剔除</translation>
    </message>
    <message>
        <source>Outside the frustum: %1. Occluded: %2. Drawn in the main pass: %3, and in the post pass: %4.</source>
        <translation>视锥体外：%1。被遮挡：%2。在主 Pass 中绘制：%3，在后置 Pass 中绘制：%4。</translation>
    </message>
    <message>
        <source>Rasteriser</source>
        <translation>光栅化器</translation>
    </message>
    <message>
        <source>%1 triangles. Clusters for software: %2; marked for hardware: %3.</source>
        <translation>%1 个三角形。软件光栅化的簇：%2；标记为硬件的簇：%3。</translation>
    </message>
    <message>
        <source>None: the view&apos;s cut is at its limit of %1 clusters. Raise r.Nanite.MaxPixelsPerEdge.</source>
        <translation>无：视图的切面已达到 %1 个簇的上限。请调高 r.Nanite.MaxPixelsPerEdge。</translation>
    </message>
    <message>
        <source>None: no instance of it passed culling.</source>
        <translation>无：它没有实例通过剔除测试。</translation>
    </message>
    <message>
        <source>Shadow</source>
        <translation>阴影</translation>
    </message>
    <message>
        <source>Clusters in the light&apos;s own cut: %1. It allows %2 px.</source>
        <translation>光源自身切面中的簇：%1。允许误差为 %2 px。</translation>
    </message>
    <message>
        <source>Cluster</source>
        <translation>簇</translation>
    </message>
    <message>
        <source>Number %1, at level %2 of 0 to %3, with %4 triangles. The pixel showed its triangle %5.</source>
        <translation>编号 %1，位于层级 %2（全部层级为 0 至 %3），有 %4 个三角形。该像素显示的是它的三角形 %5。</translation>
    </message>
    <message>
        <source>Its error</source>
        <translation>自身误差</translation>
    </message>
    <message>
        <source>Its parents&apos;</source>
        <translation>父簇误差</translation>
    </message>
    <message>
        <source>Drawn in the main pass: the frame before left no depth to test it against.</source>
        <translation>在主 Pass 中绘制：上一帧未留下可供测试的深度。</translation>
    </message>
    <message>
        <source>Marked for hardware: its longest edge is up to %1 px, which is over r.Nanite.MinPixelsPerEdgeHW %2.</source>
        <translation>标记为硬件：它的最长边可达 %1 px，超过 r.Nanite.MinPixelsPerEdgeHW %2。</translation>
    </message>
    <message>
        <source>Software: its longest edge is up to %1 px, which is within r.Nanite.MinPixelsPerEdgeHW %2.</source>
        <translation>软件：它的最长边至多为 %1 px，未超过 r.Nanite.MinPixelsPerEdgeHW %2。</translation>
    </message>
    <message>
        <source>LOD 0, with %1 triangles: the mesh %2 has no other.</source>
        <translation>LOD 0，有 %1 个三角形：网格体 %2 没有其他 LOD。</translation>
    </message>
    <message>
        <source>LOD %1 of 0 to %2, with %3 triangles</source>
        <translation>LOD %1（范围为 0 至 %2），有 %3 个三角形</translation>
    </message>
    <message>
        <source>%1, because r.ForceLOD is %2.</source>
        <translation>%1，因为 r.ForceLOD 为 %2。</translation>
    </message>
    <message>
        <source>%1: its screen size is %2, at %3 m.</source>
        <translation>%1：它的屏幕尺寸为 %2，距离为 %3 m。</translation>
    </message>
    <message>
        <source>LOD %1 returns at %2, nearer than %3 m.</source>
        <translation>屏幕尺寸达到 %2（近于 %3 m）时回到 LOD %1。</translation>
    </message>
    <message>
        <source>LOD %1 begins under %2, beyond %3 m.</source>
        <translation>屏幕尺寸低于 %2（远于 %3 m）时切换到 LOD %1。</translation>
    </message>
    <message>
        <source>These sizes are the mesh&apos;s times r.StaticMeshLODDistanceScale %1.</source>
        <translation>这些尺寸是网格体的设定值乘以 r.StaticMeshLODDistanceScale %1。</translation>
    </message>
    <message>
        <source>%1 at LOD %2</source>
        <translation>%1 个 LOD %2 实例</translation>
    </message>
    <message>
        <source>Of its %1 instances, the view draws %2.</source>
        <translation>在它的 %1 个实例中，视图绘制的有：%2。</translation>
    </message>
    <message>
        <source>Calls: %1. Batches from the pool: %2. Heap allocations: %3.</source>
        <translation>调用次数：%1。来自池的批次：%2。堆分配：%3。</translation>
    </message>
    <message>
        <source>It built %1 vertices.</source>
        <translation>它构建了 %1 个顶点。</translation>
    </message>
    <message>
        <source>The old ones were dropped, because %1.</source>
        <translation>旧命令已被丢弃，因为%1。</translation>
    </message>
    <message>
        <source>draw %1, which merges %2 commands</source>
        <translation>绘制调用 %1，由 %2 条命令合批而成</translation>
    </message>
    <message>
        <source>draw %1, alone: from the draw before, %2</source>
        <translation>绘制调用 %1，单独绘制：与前一次绘制调用相比，%2</translation>
    </message>
    <message>
        <source>draw 0, alone: to the next draw, %1</source>
        <translation>绘制调用 0，单独绘制：到下一次绘制调用时，%1</translation>
    </message>
    <message>
        <source>the pass&apos;s only draw</source>
        <translation>该 Pass 唯一的绘制调用</translation>
    </message>
    <message>
        <source>It gave no batch.</source>
        <translation>它未提供批次。</translation>
    </message>
    <message>
        <source>Refused: %1.</source>
        <translation>被拒绝：%1。</translation>
    </message>
    <message>
        <source>Commands: %1. Submit will merge them.</source>
        <translation>命令：%1。Submit 将对它们合批。</translation>
    </message>
    <message>
        <source>One command, in %1.</source>
        <translation>1 条命令，位于%1。</translation>
    </message>
    <message>
        <source>%1 commands. The first is in %2.</source>
        <translation>%1 条命令。第一条位于%2。</translation>
    </message>
    <message>
        <source>It reached %1 of the %2×%3 pixels.</source>
        <translation>它覆盖了 %2×%3 个像素中的 %1 个。</translation>
    </message>
    <message>
        <source>Clusters</source>
        <translation>簇</translation>
    </message>
    <message>
        <source>Not collected: it is not visible, and casts no shadow into the view.</source>
        <translation>未收集：它不可见，也没有向视图内投射阴影。</translation>
    </message>
    <message>
        <source>The Collection phase comes next.</source>
        <translation>接下来是 Collection 阶段。</translation>
    </message>
    <message>
        <source>Instances</source>
        <translation>实例</translation>
    </message>
    <message>
        <source>Pixels</source>
        <translation>像素</translation>
    </message>
    <message>
        <source>Instance %1 goes with its primitive. %2</source>
        <translation>实例 %1 跟随其图元的判定。%2</translation>
    </message>
    <message>
        <source>Instance %1 is culled: its box is outside the frustum.</source>
        <translation>实例 %1 被剔除：它的包围盒在视锥体之外。</translation>
    </message>
    <message>
        <source>Instance %1 passes instance culling, %2 m away, and has a cut of its own.</source>
        <translation>实例 %1 通过了实例剔除测试，距离为 %2 m，并有自己的切面。</translation>
    </message>
    <message>
        <source>Instance %1 is culled by distance: it is %2 m away, and instanceCullDistance times r.ViewDistanceScale is %3 m.</source>
        <translation>实例 %1 被距离剔除：距离为 %2 m，而 instanceCullDistance 乘以 r.ViewDistanceScale 为 %3 m。</translation>
    </message>
    <message>
        <source>Instance %1 is culled by distance, with a cluster of %2 whose nearest point is %3 m away. instanceCullDistance times r.ViewDistanceScale is %4 m.</source>
        <translation>实例 %1 随所在的簇（%2 个实例）被距离剔除，该簇最近点的距离为 %3 m。instanceCullDistance 乘以 r.ViewDistanceScale 为 %4 m。</translation>
    </message>
    <message>
        <source>Instance %1 is culled by the frustum, with a cluster of %2 that is %3 m outside the %4.</source>
        <translation>实例 %1 随所在的簇（%2 个实例）被视锥体剔除，该簇在%4之外 %3 m。</translation>
    </message>
    <message>
        <source>In frames %1 to %2</source>
        <translation>在第 %1 至 %2 帧中</translation>
    </message>
    <message>
        <source>%1 its verdict did not change.</source>
        <translation>%1，它的判定没有变化。</translation>
    </message>
    <message>
        <source>%1 its verdict changed once, in frame %2.</source>
        <translation>%1，它的判定变化了一次，发生在第 %2 帧。</translation>
    </message>
    <message>
        <source>%1 its verdict changed %2 times, last in frame %3.</source>
        <translation>%1，它的判定变化了 %2 次，最后一次在第 %3 帧。</translation>
    </message>
    <message>
        <source>It flickers: %1 of those were undone within %2 frames.</source>
        <translation>它在闪烁：其中 %1 次在 %2 帧内又变了回去。</translation>
    </message>
    <message>
        <source>Its LOD switched once.</source>
        <translation>它的 LOD 切换了一次。</translation>
    </message>
    <message>
        <source>Its LOD switched %1 times.</source>
        <translation>它的 LOD 切换了 %1 次。</translation>
    </message>
    <message>
        <source>no thread had taken it when %1 expedited it</source>
        <translation>%1 将它加急时，还没有线程取走它</translation>
    </message>
    <message>
        <source>the threads were paused</source>
        <translation>线程已暂停</translation>
    </message>
    <message>
        <source>with no workers one thread plays them all, and it plays %1 only while it waits and has nothing else to run</source>
        <translation>没有工作线程时由一个线程扮演所有线程，而它只有在等待且无其他任务可运行时才扮演 %1</translation>
    </message>
    <message>
        <source>%1 was running %2</source>
        <translation>%1 正在运行 %2</translation>
    </message>
    <message>
        <source>%1 ran %2 other tasks first, of which the longest was %3</source>
        <translation>%1 先运行了另外 %2 个任务，其中最长的是 %3</translation>
    </message>
    <message>
        <source>%1 (%2 of higher priority went ahead of it)</source>
        <translation>%1（有 %2 个优先级更高的任务排到了它前面）</translation>
    </message>
    <message>
        <source>%1 was idle, and had to wake and get a core</source>
        <translation>%1 处于空闲，需要先唤醒并获得核心</translation>
    </message>
    <message>
        <source>%1 was in its own code, and takes tasks only when it waits</source>
        <translation>%1 正在运行自身的代码，且只在等待时才取任务</translation>
    </message>
    <message>
        <source>it took that long to reach %1</source>
        <translation>它到达 %1 就花了这么久</translation>
    </message>
    <message>
        <source>It is cancelled, and queued for %1, which will skip its body.</source>
        <translation>它已取消，正在排队等待%1处理，届时将跳过其任务体。</translation>
    </message>
    <message>
        <source>It has not started: it is queued for %1.</source>
        <translation>它尚未开始：正在排队等待%1处理。</translation>
    </message>
    <message>
        <source>It has not started: it is held until it is launched.</source>
        <translation>它尚未开始：在启动之前一直被挂起。</translation>
    </message>
    <message>
        <source>It has not started: it waits for %1.</source>
        <translation>它尚未开始：正在等待 %1。</translation>
    </message>
    <message>
        <source>It has not started: it is held, and also waits for %1.</source>
        <translation>它尚未开始：已被挂起，同时还在等待 %1。</translation>
    </message>
    <message>
        <source>the local queue of %1</source>
        <translation>%1的本地队列</translation>
    </message>
    <message>
        <source>%1 for %2, at priority %3. Made by %4.</source>
        <translation>%1，目标为%2，优先级为 %3。由 %4 创建。</translation>
    </message>
    <message>
        <source>It waited %1 for its prerequisite, %2.</source>
        <translation>它等待前置任务 %2 用了 %1。</translation>
    </message>
    <message>
        <source>It waited %1 for its %2 prerequisites, of which %3 was the last to complete.</source>
        <translation>它等待 %2 个前置任务用了 %1，其中 %3 最后完成。</translation>
    </message>
    <message>
        <source>With nothing else to wait for, it was held for %1, until %2 launched it.</source>
        <translation>在已无其他等待项的情况下，它被挂起了 %1，直到 %2 启动它。</translation>
    </message>
    <message>
        <source>It was queued for %1, because %2.</source>
        <translation>它排队了 %1，因为 %2。</translation>
    </message>
    <message>
        <source>It started %1 after it was made.</source>
        <translation>它在创建 %1 后开始运行。</translation>
    </message>
    <message>
        <source>It was cancelled, so its body was skipped. Its subsequents were released all the same.</source>
        <translation>它已取消，因此任务体被跳过。其后续任务仍照常放行。</translation>
    </message>
    <message>
        <source>It was abandoned at shutdown.</source>
        <translation>它在关闭时被放弃。</translation>
    </message>
    <message>
        <source>It put off its completion event for %1, until %2 was done.</source>
        <translation>它将完成事件推迟了 %1，直到 %2 完成。</translation>
    </message>
    <message>
        <source>It made its completion event wait for %1, which was done first.</source>
        <translation>它让完成事件等待 %1，而后者已先完成。</translation>
    </message>
    <message>
        <source>With no workers, %1 stood in for %2, and ran %3.</source>
        <translation>由于没有工作线程，%1 代替 %2 运行了 %3。</translation>
    </message>
    <message>
        <source>%1 was blocked until %2 came for it to run.</source>
        <translation>%1 被阻塞，直到 %2 到来并交由它运行。</translation>
    </message>
    <message>
        <source>%1 was blocked until %2 was done.</source>
        <translation>%1 被阻塞，直到 %2 完成。</translation>
    </message>
    <message>
        <source>%1 It then took %2 to wake and get a core.</source>
        <translation>%1随后它花了 %2 唤醒并获得核心。</translation>
    </message>
    <message>
        <source>%1 had no items left to claim, and was blocked until the helpers had finished theirs.</source>
        <translation>%1 已没有可领取的项，被阻塞到辅助线程完成各自的项为止。</translation>
    </message>
    <message>
        <source>%1 was blocked on another thread.</source>
        <translation>%1 因等待另一线程而阻塞。</translation>
    </message>
    <message>
        <source>%1 had run out of tasks, and spun in case another came.</source>
        <translation>%1 已没有任务，自旋等待新任务到来。</translation>
    </message>
    <message>
        <source>%1 had nothing to do, and gave up its core.</source>
        <translation>%1 无事可做，让出了核心。</translation>
    </message>
    <message>
        <source>This is FrameLens&apos;s own bookkeeping, which a game would not have.</source>
        <translation>这是 FrameLens 自身的记录开销，游戏中不会有。</translation>
    </message>
    <message>
        <source>Items: %1, in %2. The caller, %3, took %4 of them (%5%).</source>
        <translation>项数：%1，耗时 %2。调用方 %3 领取了其中 %4 项（%5%）。</translation>
    </message>
    <message>
        <source>It did %1 of pre-work first.</source>
        <translation>它先做了 %1 的前置工作。</translation>
    </message>
    <message>
        <source>It asked for no helpers.</source>
        <translation>它未请求辅助线程。</translation>
    </message>
    <message>
        <source>Helpers that got items: %1 of %2. Imbalance: the busiest thread worked %3% more than the mean, and the caller waited %4 at the end.</source>
        <translation>领到项的辅助线程：%1 / %2。不均衡度：最忙的线程比均值多工作 %3%，调用方在最后等待了 %4。</translation>
    </message>
    <message>
        <source>Flag: %1.</source>
        <translation>标志：%1。</translation>
    </message>
    <message>
        <source>its visible property is off</source>
        <translation>它的 visible 属性已关闭</translation>
    </message>
    <message>
        <source>its hiddenInGame property is on</source>
        <translation>它的 hiddenInGame 属性已开启</translation>
    </message>
    <message>
        <source>it was not shown when its proxy was last sent</source>
        <translation>上次发送其代理时它未显示</translation>
    </message>
    <message>
        <source>it has been destroyed</source>
        <translation>它已被销毁</translation>
    </message>
    <message>
        <source>it is not registered</source>
        <translation>它未注册</translation>
    </message>
    <message>
        <source>it is a template</source>
        <translation>它是模板</translation>
    </message>
    <message>
        <source>it has no mesh</source>
        <translation>它没有网格体</translation>
    </message>
    <message>
        <source>its detail mode, %1, is above r.DetailMode, which is %2</source>
        <translation>它的细节模式 %1 高于 r.DetailMode 的值 %2</translation>
    </message>
    <message>
        <source>%1 m</source>
        <translation>%1 m</translation>
    </message>
    <message>
        <source>%1 m (%2 m times r.ViewDistanceScale %3)</source>
        <translation>%1 m（%2 m 乘以 r.ViewDistanceScale %3）</translation>
    </message>
    <message>
        <source>%1, from the volume %2, whose entry for size %3 m is the nearest to its own %4 m</source>
        <translation>%1，来自体积 %2，其中尺寸为 %3 m 的条目最接近它自身的 %4 m</translation>
    </message>
    <message>
        <source>Culled by the frustum: its bounding sphere is %1 m outside the %2 of %3.</source>
        <translation>被视锥体剔除：它的包围球在 %3 的%2之外 %1 m。</translation>
    </message>
    <message>
        <source>Culled by the frustum: its bounds are %1 m outside the %2 of %3.</source>
        <translation>被视锥体剔除：它的包围盒在 %3 的%2之外 %1 m。</translation>
    </message>
    <message>
        <source>Visible only because fl.FrustumCull.SphereOnly is 1, which is not Unreal&apos;s behaviour: its box is outside the frustum of %1, but its sphere is not.</source>
        <translation>仅因 fl.FrustumCull.SphereOnly 为 1 才可见，这并非 Unreal 的行为：它的包围盒在 %1 的视锥体之外，但包围球不在其外。</translation>
    </message>
    <message>
        <source>Visible: it is %1 m from %2, and would have to move %3 m to leave the frustum by the %4.</source>
        <translation>可见：它与 %2 相距 %1 m，需移动 %3 m 才会从%4离开视锥体。</translation>
    </message>
    <message>
        <source>The result is 1 frame old.</source>
        <translation>这是 1 帧前的结果。</translation>
    </message>
    <message>
        <source>The result is %1 frames old.</source>
        <translation>这是 %1 帧前的结果。</translation>
    </message>
    <message>
        <source>%1 (%2%)</source>
        <translation>%1（%2%）</translation>
    </message>
    <message>
        <source>%1 more</source>
        <translation>另外 %1 个</translation>
    </message>
    <message>
        <source>behind %1, by at least %2 m in all of the %3 pixels of the depth buffer that its bounds span</source>
        <translation>位于 %1 之后，在其包围盒覆盖的全部 %3 个深度缓冲像素上都至少靠后 %2 m</translation>
    </message>
    <message>
        <source>Occluded: it is %1. %2</source>
        <translation>被遮挡：它%1。%2</translation>
    </message>
    <message>
        <source>Occluded, though it has since moved into the open: it was %1. %2 So it appears late.</source>
        <translation>被遮挡，尽管它此后已移到无遮挡处：它当时%1。%2因此它会延迟出现。</translation>
    </message>
    <message>
        <source>Occluded: when it was tested it was %1. %2</source>
        <translation>被遮挡：测试时它%1。%2</translation>
    </message>
    <message>
        <source>Its bounds do not hold its mesh, because boundsScale is %1. Set that to 1.</source>
        <translation>它的包围盒未能包住其网格体，因为 boundsScale 为 %1。请将其设为 1。</translation>
    </message>
    <message>
        <source>Not tested: r.AllowOcclusionQueries is 0.</source>
        <translation>未测试：r.AllowOcclusionQueries 为 0。</translation>
    </message>
    <message>
        <source>Not tested: its canBeOccluded property is off.</source>
        <translation>未测试：它的 canBeOccluded 属性已关闭。</translation>
    </message>
    <message>
        <source>It has no result yet, and so counts as visible. Results arrive after r.NumBufferedOcclusionQueries frames, which is %1.</source>
        <translation>它还没有结果，因此视为可见。结果会在 r.NumBufferedOcclusionQueries 帧（即 %1 帧）后到达。</translation>
    </message>
    <message>
        <source>Its bounds reach the near plane or miss the picture, so no test can hide them. %1</source>
        <translation>它的包围盒触及近平面或不在画面内，因此任何测试都无法将它判为被遮挡。%1</translation>
    </message>
    <message>
        <source>No occluder is in front of it. %1</source>
        <translation>它前方没有遮挡体。%1</translation>
    </message>
    <message>
        <source>No occluder is in front of it in %1 of the %2 pixels that its bounds span. %3</source>
        <translation>在其包围盒覆盖的 %2 个像素中，有 %1 个像素的前方没有遮挡体。%3</translation>
    </message>
    <message>
        <source>It is behind %1 now, but was not when it was tested. %2</source>
        <translation>它现在位于 %1 之后，但测试时并非如此。%2</translation>
    </message>
    <message>
        <source>It is behind %1, but level %2 of the depth pyramid is too coarse to show that. With r.HZBOcclusion 0 it would be culled.</source>
        <translation>它位于 %1 之后，但深度金字塔的层级 %2 过于粗糙，体现不出这一点。若 r.HZBOcclusion 为 0，它就会被剔除。</translation>
    </message>
    <message>
        <source>It is %1 m away, which is %2 m short of its maximum of %3.</source>
        <translation>它的距离为 %1 m，还差 %2 m 才达到最大距离 %3。</translation>
    </message>
    <message>
        <source>It is %1 m away, beyond its minimum of %2.</source>
        <translation>它的距离为 %1 m，已超过最小距离 %2。</translation>
    </message>
    <message>
        <source>It is %1 m away, and has no draw distance.</source>
        <translation>它的距离为 %1 m，且未设绘制距离。</translation>
    </message>
    <message>
        <source>A larger minDrawDistance on its LOD parent, or a larger r.ViewDistanceScale, would show it.</source>
        <translation>调大其 LOD 父级的 minDrawDistance，或调大 r.ViewDistanceScale，即可显示它。</translation>
    </message>
    <message>
        <source>It would pass with a minDrawDistance under %1 m.</source>
        <translation>若 minDrawDistance 小于 %1 m，它就能通过。</translation>
    </message>
    <message>
        <source>It would pass with %1 raised above %2 m, or r.ViewDistanceScale above %3.</source>
        <translation>若将%1 调到 %2 m 以上，或将 r.ViewDistanceScale 调到 %3 以上，它就能通过。</translation>
    </message>
    <message>
        <source>its maxDrawDistance</source>
        <translation>它的 maxDrawDistance</translation>
    </message>
    <message>
        <source>the volume&apos;s distance for that size</source>
        <translation>体积中该尺寸对应的距离</translation>
    </message>
    <message>
        <source>It would pass if it or the camera moved, or with a larger boundsScale.</source>
        <translation>若移动它或相机，或调大 boundsScale，它就能通过。</translation>
    </message>
    <message>
        <source>See its visible, hiddenInGame and detailMode properties, and r.DetailMode.</source>
        <translation>请查看它的 visible、hiddenInGame 和 detailMode 属性，以及 r.DetailMode。</translation>
    </message>
    <message>
        <source>%1 (as FreezeRendering holds it)</source>
        <translation>%1（由 FreezeRendering 固定）</translation>
    </message>
    <message>
        <source>Hidden: it has no proxy, because %1.</source>
        <translation>隐藏：它没有代理，因为%1。</translation>
    </message>
    <message>
        <source>Hidden: %1. It keeps its proxy because it casts a hidden shadow.</source>
        <translation>隐藏：%1。它在隐藏时仍投射阴影，因此保留代理。</translation>
    </message>
    <message>
        <source>Hidden: its LOD parent %1 stands in for it beyond %2.</source>
        <translation>隐藏：远于 %2 时由其 LOD 父级 %1 代替它。</translation>
    </message>
    <message>
        <source>Culled by distance: it is %1 m from %2, and its minimum draw distance is %3.</source>
        <translation>被距离剔除：它与 %2 相距 %1 m，而其最小绘制距离为 %3。</translation>
    </message>
    <message>
        <source>Culled by distance: it is %1 m from %2, and its maximum draw distance is %3.</source>
        <translation>被距离剔除：它与 %2 相距 %1 m，而其最大绘制距离为 %3。</translation>
    </message>
    <message>
        <source>%1 This is for %2.</source>
        <translation>%1这是针对 %2 而言的。</translation>
    </message>
    <message>
        <source>Hidden: the scene has no active camera.</source>
        <translation>隐藏：场景没有活动相机。</translation>
    </message>
    <message>
        <source>It has no verdict yet: no Visibility phase has run.</source>
        <translation>它还没有判定：Visibility 阶段尚未运行过。</translation>
    </message>
    <message>
        <source>%1, as of the last frame. The render scene has been updated since, and the Visibility phase comes next.</source>
        <translation>%1（截至上一帧）。渲染场景此后已更新，接下来是 Visibility 阶段。</translation>
    </message>
    <message>
        <source>It has a proxy, and is shown.</source>
        <translation>它有代理，且处于显示状态。</translation>
    </message>
    <message>
        <source>Shown</source>
        <translation>已显示</translation>
    </message>
    <message>
        <source>Distance</source>
        <translation>距离</translation>
    </message>
    <message>
        <source>Frustum</source>
        <translation>视锥体</translation>
    </message>
    <message>
        <source>Occlusion</source>
        <translation>遮挡</translation>
    </message>
    <message>
        <source>Thread</source>
        <translation>线程</translation>
    </message>
    <message>
        <source>Phase</source>
        <translation>阶段</translation>
    </message>
    <message>
        <source>Span</source>
        <translation>区间</translation>
    </message>
    <message>
        <source>Frame %1 has not begun.</source>
        <translation>第 %1 帧尚未开始。</translation>
    </message>
    <message>
        <source>All primitives</source>
        <translation>所有图元</translation>
    </message>
    <message>
        <source>In range</source>
        <translation>距离内</translation>
    </message>
    <message>
        <source>In the frustum</source>
        <translation>视锥体内</translation>
    </message>
    <message>
        <source>Visible</source>
        <translation>可见</translation>
    </message>
    <message>
        <source>Collected</source>
        <translation>已收集</translation>
    </message>
    <message>
        <source>Batches</source>
        <translation>批次</translation>
    </message>
    <message>
        <source>Commands</source>
        <translation>命令</translation>
    </message>
    <message>
        <source>Draws</source>
        <translation>绘制调用</translation>
    </message>
    <message>
        <source>On screen</source>
        <translation>在屏幕上</translation>
    </message>
    <message>
        <source>Hidden</source>
        <translation>隐藏</translation>
    </message>
    <message>
        <source>Distance culled</source>
        <translation>距离剔除</translation>
    </message>
    <message>
        <source>Frustum culled</source>
        <translation>视锥体剔除</translation>
    </message>
    <message>
        <source>Shadow only</source>
        <translation>仅阴影</translation>
    </message>
    <message>
        <source>Wasted</source>
        <translation>浪费</translation>
    </message>
    <message>
        <source>Virtualised</source>
        <translation>虚拟化</translation>
    </message>
    <message>
        <source>Clusters cut</source>
        <translation>切面中的簇</translation>
    </message>
    <message>
        <source>Clusters drawn</source>
        <translation>已绘制的簇</translation>
    </message>
    <message>
        <source>Every component that draws something.</source>
        <translation>所有会绘制内容的组件。</translation>
    </message>
    <message>
        <source>Those that have a proxy and are not hidden.</source>
        <translation>其中有代理且未隐藏的。</translation>
    </message>
    <message>
        <source>Those within their draw distances.</source>
        <translation>其中处于各自绘制距离内的。</translation>
    </message>
    <message>
        <source>Those whose bounds reach into the frustum.</source>
        <translation>其中包围盒伸入视锥体的。</translation>
    </message>
    <message>
        <source>Those that passed every test.</source>
        <translation>其中通过了所有测试的。</translation>
    </message>
    <message>
        <source>The visible, and those that cast a shadow into the view, unless they are virtualised.</source>
        <translation>可见的图元，以及向视图内投射阴影的图元，虚拟化的除外。</translation>
    </message>
    <message>
        <source>Each collected primitive gives a mesh batch for each of its materials.</source>
        <translation>每个已收集的图元为其每种材质提供一个网格批次。</translation>
    </message>
    <message>
        <source>Each pass that accepts a batch makes a command of each of its elements.</source>
        <translation>每个接受批次的 Pass 都为该批次的每个元素生成一条命令。</translation>
    </message>
    <message>
        <source>Draw calls, after like neighbours among the sorted commands are merged.</source>
        <translation>排序后的命令中，相邻的同类命令合批之后得到的绘制调用。</translation>
    </message>
    <message>
        <source>The visible primitives that reached at least one pixel.</source>
        <translation>至少覆盖了一个像素的可见图元。</translation>
    </message>
    <message>
        <source>They are drawn as clusters, and so pass by mesh batches, commands and draws altogether.</source>
        <translation>它们以簇的形式绘制，因此完全绕过网格批次、命令和绘制调用。</translation>
    </message>
    <message>
        <source>The instances of virtualised primitives that passed the view&apos;s instance culling.</source>
        <translation>虚拟化图元中通过了视图实例剔除测试的实例。</translation>
    </message>
    <message>
        <source>The clusters that were chosen for those instances, by their error on screen.</source>
        <translation>按屏幕误差为这些实例选出的簇。</translation>
    </message>
    <message>
        <source>The clusters that passed the frustum and one of the two occlusion passes, and were rasterised.</source>
        <translation>通过了视锥体测试和两个遮挡 Pass 之一，并已光栅化的簇。</translation>
    </message>
    <message>
        <source>The view culled them, but the light collected them for their shadows.</source>
        <translation>视图剔除了它们，但光源为了阴影收集了它们。</translation>
    </message>
    <message>
        <source>They passed every test and were drawn, but reached no pixel.</source>
        <translation>它们通过了所有测试并被绘制，但未覆盖任何像素。</translation>
    </message>
    <message>
        <source>%1 Its move is queued until the group ends.</source>
        <translation>%1它的移动已入队，等到该组结束时执行。</translation>
    </message>
    <message>
        <source>The last of %1 sweeps: %2</source>
        <translation>%1 次扫掠中的最后一次：%2</translation>
    </message>
    <message>
        <source>%1 That is %2 moves of one scope, which propagate once.</source>
        <translation>%1这是同一作用域内的 %2 次移动，只传播一次。</translation>
    </message>
    <message>
        <source>%1 This is its place in the world: a parent, a path or game code adds to the authored position.</source>
        <translation>%1这是它在世界中的位置：父级、路径或游戏代码会在编辑的位置上再作叠加。</translation>
    </message>
    <message>
        <source>What is attached follows, each on a journey of its own: %1.</source>
        <translation>附加的对象随之移动，各有自己的旅程：%1。</translation>
    </message>
    <message>
        <source>The move of %1 in frame %2</source>
        <translation>%1 在第 %2 帧的移动</translation>
    </message>
    <message>
        <source>It ends with the move: the component has no render state, and carries no primitive.</source>
        <translation>旅程止于移动：该组件没有渲染状态，也未带有图元。</translation>
    </message>
    <message>
        <source>Its box now has the centre %1 and the size %2.</source>
        <translation>它的包围盒现在中心为 %1，尺寸为 %2。</translation>
    </message>
    <message>
        <source>It ends with the move: the component had no render state yet.</source>
        <translation>旅程止于移动：该组件当时还没有渲染状态。</translation>
    </message>
    <message>
        <source>It needs no mark. The world sends %1 at the end of the game half.</source>
        <translation>它不需要标记。世界会在帧的游戏侧部分结束时发送 %1。</translation>
    </message>
    <message>
        <source>It ends with the move: the volume is off, or is where it was.</source>
        <translation>旅程止于移动：该体积已关闭，或仍在原处。</translation>
    </message>
    <message>
        <source>The change to the %1 of %2 in frame %3</source>
        <translation>%2 的%1在第 %3 帧的更改</translation>
    </message>
    <message>
        <source>The forced mark of %1 in frame %2</source>
        <translation>%1 在第 %2 帧的强制标记</translation>
    </message>
    <message>
        <source>The registration of %1 in frame %2</source>
        <translation>%1 在第 %2 帧的注册</translation>
    </message>
    <message>
        <source>The removal of %1 in frame %2</source>
        <translation>%1 在第 %2 帧的移除</translation>
    </message>
    <message>
        <source>The attempt to change %1 in frame %2</source>
        <translation>在第 %2 帧更改 %1 的尝试</translation>
    </message>
    <message>
        <source>It did not move: it was already against what it hit.</source>
        <translation>它没有移动：它已紧贴着所撞到的物体。</translation>
    </message>
    <message>
        <source>The engine refused it as a violation, so nothing changed.</source>
        <translation>引擎将其作为违规拒绝，因此没有任何变化。</translation>
    </message>
    <message>
        <source>It has not begun.</source>
        <translation>旅程尚未开始。</translation>
    </message>
    <message>
        <source>It is on the game side, and in no list.</source>
        <translation>它在游戏侧，不在任何列表中。</translation>
    </message>
    <message>
        <source>It is in no list.</source>
        <translation>它不在任何列表中。</translation>
    </message>
    <message>
        <source>Tick</source>
        <translation>Tick</translation>
    </message>
    <message>
        <source>Sweep</source>
        <translation>扫掠</translation>
    </message>
    <message>
        <source>Propagation</source>
        <translation>传播</translation>
    </message>
    <message>
        <source>Bounds</source>
        <translation>包围盒</translation>
    </message>
    <message>
        <source>Navigation</source>
        <translation>导航</translation>
    </message>
    <message>
        <source>Slot</source>
        <translation>槽位</translation>
    </message>
    <message>
        <source>Later move</source>
        <translation>后续移动</translation>
    </message>
    <message>
        <source>Hole</source>
        <translation>空洞</translation>
    </message>
    <message>
        <source>Visibility</source>
        <translation>可见性</translation>
    </message>
    <message>
        <source>Draw lists</source>
        <translation>绘制列表</translation>
    </message>
    <message>
        <source>First drawn</source>
        <translation>首次绘制</translation>
    </message>
    <message>
        <source>Refused</source>
        <translation>被拒绝</translation>
    </message>
    <message>
        <source>It is %1 already, so the request is %2.</source>
        <translation>它已是 %1，因此该请求%2。</translation>
    </message>
    <message>
        <source>It is now %1: %2, because %3.</source>
        <translation>它现在是 %1：%2，因为%3。</translation>
    </message>
    <message>
        <source>It waits in slot %1 of the %2 for the flush.</source>
        <translation>它在%2的槽位 %1 中等待刷新。</translation>
    </message>
    <message>
        <source>The last of %1 later moves: %2 Only this place is sent.</source>
        <translation>%1 次后续移动中的最后一次：%2只会发送这个位置。</translation>
    </message>
    <message>
        <source>%1 It shares the slot, and only this place is sent.</source>
        <translation>%1它共用该槽位，且只会发送这个位置。</translation>
    </message>
    <message>
        <source>It ends at the mark: the component has no render state.</source>
        <translation>旅程止于标记：该组件没有渲染状态。</translation>
    </message>
    <message>
        <source>It ends at the mark: the component is not registered, so it has no render state to update.</source>
        <translation>旅程止于标记：该组件未注册，因此没有可更新的渲染状态。</translation>
    </message>
    <message>
        <source>It ends at the mark: the component never needs render updates, so its proxy stays as it was made.</source>
        <translation>旅程止于标记：该组件从不需要渲染更新，因此其代理保持创建时的样子。</translation>
    </message>
    <message>
        <source>Its %1 flag is set, because %2, and it asks for an end-of-frame update.</source>
        <translation>因为%2，它的%1脏标记被设置，并请求帧末更新。</translation>
    </message>
    <message>
        <source>It is asked onto the game-thread list, and no flag is set.</source>
        <translation>请求将它放入游戏线程列表，未设置任何脏标记。</translation>
    </message>
    <message>
        <source>It ends before the flush: the component %1, and is not registered any more.</source>
        <translation>旅程在刷新前结束：该组件%1，已不再处于注册状态。</translation>
    </message>
    <message>
        <source>It ends before the flush: the mark was cleared. The flag stays dirty until another request gets a slot.</source>
        <translation>旅程在刷新前结束：标记已被清除。脏标记会一直保留，直到另一个请求获得槽位。</translation>
    </message>
    <message>
        <source>It sends %1, with %2.</source>
        <translation>它发送 %1，内容：%2。</translation>
    </message>
    <message>
        <source>Taken from slot %1 of the %2. The flush %3.</source>
        <translation>从%2的槽位 %1 取出。刷新%3。</translation>
    </message>
    <message>
        <source>%1 is sending its update.</source>
        <translation>%1 正在发送它的更新。</translation>
    </message>
    <message>
        <source>%1 That replaces the cheap send.</source>
        <translation>%1这取代了低开销的发送。</translation>
    </message>
    <message>
        <source>It ends at the flush, which %1.</source>
        <translation>旅程止于刷新：刷新%1。</translation>
    </message>
    <message>
        <source>It ends at the flush: the component has no dynamic data to send.</source>
        <translation>旅程止于刷新：该组件没有可发送的动态数据。</translation>
    </message>
    <message>
        <source>It ends at the flush: the scene is not told, because %1. The flag clears all the same.</source>
        <translation>旅程止于刷新：未告知场景，因为%1。脏标记仍照常清除。</translation>
    </message>
    <message>
        <source>It is in the render command queue, and the proxy has not heard of it. SceneUpdate will carry it out.</source>
        <translation>它在渲染命令队列中，代理尚不知情。SceneUpdate 将执行它。</translation>
    </message>
    <message>
        <source>It has left the render scene, because %1. Frame %2 is the first without it.</source>
        <translation>它已离开渲染场景，因为%1。第 %2 帧是没有它的第一帧。</translation>
    </message>
    <message>
        <source>The render side has it in frame %1.</source>
        <translation>渲染侧在第 %1 帧收到它。</translation>
    </message>
    <message>
        <source>The proxy has it. Visibility comes next, and then drawing.</source>
        <translation>代理已收到它。接下来是 Visibility，然后是绘制。</translation>
    </message>
    <message>
        <source>The proxy has it, and is visible. Collection, the passes and Submit will draw it.</source>
        <translation>代理已收到它，且可见。Collection、各 Pass 和 Submit 将绘制它。</translation>
    </message>
    <message>
        <source>The proxy has it, but is not drawn.</source>
        <translation>代理已收到它，但未被绘制。</translation>
    </message>
    <message>
        <source>It reached the proxy, but a later change replaced it in frame %1, before any frame drew it.</source>
        <translation>它已到达代理，但还没有任何帧绘制它，就在第 %1 帧被后来的更改取代了。</translation>
    </message>
    <message>
        <source>The proxy has it, but no frame up to %1 draws it. %2</source>
        <translation>代理已收到它，但直到第 %1 帧都没有绘制它。%2</translation>
    </message>
    <message>
        <source>It enters the draw lists only now, when it is first visible, because of r.DoLazyStaticMeshUpdate.</source>
        <translation>由于 r.DoLazyStaticMeshUpdate，它到现在首次可见时才进入绘制列表。</translation>
    </message>
    <message>
        <source>It is in the command list of frame %1.</source>
        <translation>它在第 %1 帧的命令列表中。</translation>
    </message>
    <message>
        <source>First drawn in frame %1, %2 of the engine&apos;s time after it began.</source>
        <translation>首次绘制于第 %1 帧，距开始经过了 %2 的引擎时间。</translation>
    </message>
    <message>
        <source>Its own update was never sent: a re-creation replaced it, and the new proxy carries the change. %1</source>
        <translation>它自身的更新从未发送：一次重建取代了它，更改由新代理携带。%1</translation>
    </message>
    <message>
        <source>Was hidden</source>
        <translation>此前隐藏</translation>
    </message>
    <message>
        <source>Was distance culled</source>
        <translation>此前被距离剔除</translation>
    </message>
    <message>
        <source>Was frustum culled</source>
        <translation>此前被视锥体剔除</translation>
    </message>
    <message>
        <source>Was occluded</source>
        <translation>此前被遮挡</translation>
    </message>
    <message>
        <source>Instance culled</source>
        <translation>实例剔除</translation>
    </message>
    <message>
        <source>No batch</source>
        <translation>无批次</translation>
    </message>
    <message>
        <source>It was visible, but its proxy gave no batch for this.</source>
        <translation>它当时可见，但其代理没有为此提供批次。</translation>
    </message>
    <message>
        <source>LOD %1 to %2</source>
        <translation>LOD %1 → %2</translation>
    </message>
    <message>
        <source>Appears</source>
        <translation>出现</translation>
    </message>
    <message>
        <source>Disappears</source>
        <translation>消失</translation>
    </message>
    <message>
        <source>Switches LOD</source>
        <translation>切换 LOD</translation>
    </message>
    <message>
        <source>%1 is Unmarked, but has the index %2.</source>
        <translation>%1 为 Unmarked，却带有索引 %2。</translation>
    </message>
    <message>
        <source>%1 names slot %2 of the %3, which does not hold it.</source>
        <translation>%1 指向%3的槽位 %2，但该槽位存放的不是它。</translation>
    </message>
    <message>
        <source>Slot %1 of the %2 holds %3, which does not name it.</source>
        <translation>%2的槽位 %1 存放着 %3，但后者并未指向该槽位。</translation>
    </message>
    <message>
        <source>Frame</source>
        <translation>帧</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>游戏</translation>
    </message>
    <message>
        <source>The game thread&apos;s six phases.</source>
        <translation>游戏线程的六个阶段。</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>绘制</translation>
    </message>
    <message>
        <source>The render thread&apos;s four phases.</source>
        <translation>渲染线程的四个阶段。</translation>
    </message>
    <message>
        <source>RHIT</source>
        <translation>RHIT</translation>
    </message>
    <message>
        <source>The RHI thread&apos;s Submit.</source>
        <translation>RHI 线程的 Submit。</translation>
    </message>
    <message>
        <source>The time in spans and tasks of this name.</source>
        <translation>此名称的区间和任务的耗时。</translation>
    </message>
    <message>
        <source>It exists in the replay, and not in the capture.</source>
        <translation>它存在于重放中，但不在捕获文件中。</translation>
    </message>
    <message>
        <source>It exists in the capture, and not in the replay.</source>
        <translation>它存在于捕获文件中，但不在重放中。</translation>
    </message>
    <message>
        <source>It was at %1, and is %2 m from there.</source>
        <translation>它原先位于 %1，现在距该处 %2 m。</translation>
    </message>
    <message>
        <source>Its rotation or scale differs.</source>
        <translation>它的旋转或缩放不同。</translation>
    </message>
    <message>
        <source>Its pose differs.</source>
        <translation>它的姿势不同。</translation>
    </message>
    <message>
        <source>Its verdict in view %1 differs: %2.</source>
        <translation>它在视图 %1 中的判定不同：%2。</translation>
    </message>
    <message>
        <source>Absent</source>
        <translation>不存在</translation>
    </message>
    <message>
        <source>%1 → %2</source>
        <translation>%1 → %2</translation>
    </message>
    <message>
        <source>the game thread</source>
        <translation>游戏线程</translation>
    </message>
    <message>
        <source>the render thread</source>
        <translation>渲染线程</translation>
    </message>
    <message>
        <source>the RHI thread</source>
        <translation>RHI 线程</translation>
    </message>
    <message>
        <source>any worker</source>
        <translation>任意工作线程</translation>
    </message>
    <message>
        <source>whichever thread releases it</source>
        <translation>释放它的线程</translation>
    </message>
    <message>
        <source>A lambda task</source>
        <translation>Lambda 任务</translation>
    </message>
    <message>
        <source>A task of a user&apos;s type</source>
        <translation>用户自定义类型的任务</translation>
    </message>
    <message>
        <source>A simple delegate task</source>
        <translation>简单委托任务</translation>
    </message>
    <message>
        <source>A delegate task, given its thread and its completion event,</source>
        <translation>委托任务（会传入所在线程及其完成事件）</translation>
    </message>
    <message>
        <source>A task that signals an event,</source>
        <translation>触发事件的任务</translation>
    </message>
    <message>
        <source>A null task, which only joins others,</source>
        <translation>空任务（仅用于汇合其他任务）</translation>
    </message>
    <message>
        <source>A return task, which ends a processing loop,</source>
        <translation>返回任务（用于结束处理循环）</translation>
    </message>
    <message>
        <source>forced onto one thread</source>
        <translation>强制单线程执行</translation>
    </message>
    <message>
        <source>unbalanced, so items are claimed one at a time</source>
        <translation>非均衡，每次只认领一项</translation>
    </message>
    <message>
        <source>helpers at background priority</source>
        <translation>辅助任务使用后台优先级</translation>
    </message>
    <message>
        <source>pumps the render thread while it waits</source>
        <translation>等待期间处理渲染线程的任务</translation>
    </message>
    <message>
        <source>Made, but still held or waiting for a prerequisite.</source>
        <translation>已创建，但仍被挂起或在等待前置任务。</translation>
    </message>
    <message>
        <source>Cancelled before it was queued. It can be revived, and must still be launched.</source>
        <translation>入队前已取消。可以恢复，且仍须启动。</translation>
    </message>
    <message>
        <source>In a queue, waiting for a thread. It can still be cancelled or expedited.</source>
        <translation>在队列中等待线程。仍可取消或加急。</translation>
    </message>
    <message>
        <source>Cancelled, and in a queue. It can be revived until a thread takes it.</source>
        <translation>已取消，仍在队列中。被线程取走前可以恢复。</translation>
    </message>
    <message>
        <source>A thread has claimed it and runs its body. It is too late to cancel.</source>
        <translation>线程已认领它，正在运行其任务体。已来不及取消。</translation>
    </message>
    <message>
        <source>A thread has claimed it, skips its body, and runs its continuation.</source>
        <translation>线程已认领它，跳过其任务体，并运行其延续。</translation>
    </message>
    <message>
        <source>Its queue has let go of it while the expediting thread still runs it.</source>
        <translation>队列已放开它，而加急线程仍在运行它。</translation>
    </message>
    <message>
        <source>The expediting thread has finished it. It completes once its queue has let go too.</source>
        <translation>加急线程已将它运行完。等队列也放开后，它即完成。</translation>
    </message>
    <message>
        <source>Its body has run.</source>
        <translation>其任务体已运行。</translation>
    </message>
    <message>
        <source>Its body was skipped, and its subsequents were released all the same.</source>
        <translation>其任务体被跳过，但后续任务照常释放。</translation>
    </message>
    <message>
        <source>Both the expediting thread and its queue have finished with it.</source>
        <translation>加急线程和队列都已处理完它。</translation>
    </message>
    <message>
        <source>complete</source>
        <translation>完成</translation>
    </message>
    <message>
        <source>expediter ends</source>
        <translation>加急结束</translation>
    </message>
    <message>
        <source>dequeue</source>
        <translation>出队</translation>
    </message>
    <message>
        <source>claim</source>
        <translation>认领</translation>
    </message>
    <message>
        <source>queue</source>
        <translation>入队</translation>
    </message>
    <message>
        <source>cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>revive</source>
        <translation>恢复</translation>
    </message>
    <message>
        <source>create</source>
        <translation>创建</translation>
    </message>
    <message>
        <source>%1&#xa0;ns</source>
        <translation>%1&#xa0;ns</translation>
    </message>
    <message>
        <source>%1&#xa0;µs</source>
        <translation>%1&#xa0;µs</translation>
    </message>
    <message>
        <source>%1&#xa0;ms</source>
        <translation>%1&#xa0;ms</translation>
    </message>
    <message>
        <source>%1&#xa0;s</source>
        <translation>%1&#xa0;s</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1、%2</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1 和 %2</translation>
    </message>
    <message>
        <source>parallel list</source>
        <translation>并行列表</translation>
    </message>
    <message>
        <source>game-thread list</source>
        <translation>游戏线程列表</translation>
    </message>
    <message>
        <source>left plane</source>
        <translation>左平面</translation>
    </message>
    <message>
        <source>right plane</source>
        <translation>右平面</translation>
    </message>
    <message>
        <source>bottom plane</source>
        <translation>下平面</translation>
    </message>
    <message>
        <source>top plane</source>
        <translation>上平面</translation>
    </message>
    <message>
        <source>near plane</source>
        <translation>近平面</translation>
    </message>
    <message>
        <source>far plane</source>
        <translation>远平面</translation>
    </message>
    <message>
        <source>render state</source>
        <translation>渲染状态</translation>
    </message>
    <message>
        <source>transform</source>
        <translation>变换</translation>
    </message>
    <message>
        <source>dynamic data</source>
        <translation>动态数据</translation>
    </message>
    <message>
        <source>nothing</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Live</source>
        <translation>有效</translation>
    </message>
    <message>
        <source>Processing</source>
        <translation>处理中</translation>
    </message>
    <message>
        <source>(%1, %2, %3)</source>
        <translation>(%1, %2, %3)</translation>
    </message>
    <message>
        <source>had its mark cleared</source>
        <translation>被清除了标记</translation>
    </message>
    <message>
        <source>was unregistered</source>
        <translation>已被注销</translation>
    </message>
    <message>
        <source>was destroyed</source>
        <translation>已被销毁</translation>
    </message>
    <message>
        <source>was demoted to the game-thread list</source>
        <translation>已被降级到游戏线程列表</translation>
    </message>
    <message>
        <source>the tick of %1</source>
        <translation>%1 的 Tick</translation>
    </message>
    <message>
        <source>your command</source>
        <translation>你的命令</translation>
    </message>
    <message>
        <source>a timed action of the scene</source>
        <translation>场景的定时动作</translation>
    </message>
    <message>
        <source>the engine</source>
        <translation>引擎</translation>
    </message>
    <message>
        <source>its own code asked</source>
        <translation>它自身的代码发出了请求</translation>
    </message>
    <message>
        <source>it moved</source>
        <translation>它移动了</translation>
    </message>
    <message>
        <source>its parent moved</source>
        <translation>它的父级移动了</translation>
    </message>
    <message>
        <source>a property changed</source>
        <translation>有属性发生变化</translation>
    </message>
    <message>
        <source>it has a new pose</source>
        <translation>它有了新姿势</translation>
    </message>
    <message>
        <source>a CVar changed</source>
        <translation>有 CVar 发生变化</translation>
    </message>
    <message>
        <source>a command asked</source>
        <translation>有命令发出了请求</translation>
    </message>
    <message>
        <source>any thread may send its update</source>
        <translation>任意线程都可发送它的更新</translation>
    </message>
    <message>
        <source>the request was forced to the game thread</source>
        <translation>该请求被强制交给游戏线程</translation>
    </message>
    <message>
        <source>the component needs the game thread for this kind of update</source>
        <translation>该组件的此类更新需要游戏线程</translation>
    </message>
    <message>
        <source>AllowAsyncRenderThreadUpdates is 0</source>
        <translation>AllowAsyncRenderThreadUpdates 为 0</translation>
    </message>
    <message>
        <source>there are no workers</source>
        <translation>没有工作线程</translation>
    </message>
    <message>
        <source>re-created its render state</source>
        <translation>重建了它的渲染状态</translation>
    </message>
    <message>
        <source>sent its transform</source>
        <translation>发送了它的变换</translation>
    </message>
    <message>
        <source>sent its dynamic data</source>
        <translation>发送了它的动态数据</translation>
    </message>
    <message>
        <source>did not send its transform, as it is not in the scene</source>
        <translation>未发送它的变换（它不在场景中）</translation>
    </message>
    <message>
        <source>skipped it, as it is not registered</source>
        <translation>跳过了它（它未注册）</translation>
    </message>
    <message>
        <source>skipped it, as it is a template</source>
        <translation>跳过了它（它是模板）</translation>
    </message>
    <message>
        <source>skipped it, as it is pending kill</source>
        <translation>跳过了它（它正等待销毁）</translation>
    </message>
    <message>
        <source>found nothing dirty</source>
        <translation>未发现脏标记</translation>
    </message>
    <message>
        <source>one of its nodes cannot run on a worker</source>
        <translation>它有节点无法在工作线程上运行</translation>
    </message>
    <message>
        <source>debugOnGameThread is on</source>
        <translation>debugOnGameThread 已开启</translation>
    </message>
    <message>
        <source>a.ParallelAnimUpdate is 0</source>
        <translation>a.ParallelAnimUpdate 为 0</translation>
    </message>
    <message>
        <source>a.ParallelAnimEvaluation is 0</source>
        <translation>a.ParallelAnimEvaluation 为 0</translation>
    </message>
    <message>
        <source>the scene or the graph has multithreading off</source>
        <translation>场景或图表关闭了多线程</translation>
    </message>
    <message>
        <source>the time step is 0</source>
        <translation>时间步长为 0</translation>
    </message>
    <message>
        <source>it takes root motion from everything</source>
        <translation>它从所有动画中提取根运动</translation>
    </message>
    <message>
        <source>It has no proxy, is not shown, or a LOD parent stands in for it.</source>
        <translation>它没有代理、未显示，或由 LOD 父级代替。</translation>
    </message>
    <message>
        <source>It is nearer or farther than its draw distances allow.</source>
        <translation>它比绘制距离允许的范围更近或更远。</translation>
    </message>
    <message>
        <source>Other primitives are in front of it.</source>
        <translation>有其他图元挡在它前面。</translation>
    </message>
    <message>
        <source>It passed every test, and is collected and drawn.</source>
        <translation>它通过了所有测试，会被收集并绘制。</translation>
    </message>
    <message>
        <source>It has nothing to tell the render scene, and is in neither list.</source>
        <translation>它没有要告知渲染场景的内容，不在任何一个列表中。</translation>
    </message>
    <message>
        <source>It has a slot in the parallel list. Any thread may send its update at the flush.</source>
        <translation>它在并行列表中有槽位。刷新时任意线程都可发送它的更新。</translation>
    </message>
    <message>
        <source>It has a slot in the game-thread list, whose updates are sent in order.</source>
        <translation>它在游戏线程列表中有槽位，该列表的更新按顺序发送。</translation>
    </message>
    <message>
        <source>Commands and the scene&apos;s timed actions are applied.</source>
        <translation>应用命令和场景的定时动作。</translation>
    </message>
    <message>
        <source>The first group of ticks runs.</source>
        <translation>运行第一个 Tick 组。</translation>
    </message>
    <message>
        <source>The second group of ticks runs.</source>
        <translation>运行第二个 Tick 组。</translation>
    </message>
    <message>
        <source>The third group of ticks runs.</source>
        <translation>运行第三个 Tick 组。</translation>
    </message>
    <message>
        <source>The last group of ticks runs.</source>
        <translation>运行最后一个 Tick 组。</translation>
    </message>
    <message>
        <source>Marked components send their changes as render commands, and both lists are emptied.</source>
        <translation>已标记的组件以渲染命令发送其变更，两个列表随之清空。</translation>
    </message>
    <message>
        <source>The render thread carries out the frame&apos;s commands, and proxies change.</source>
        <translation>渲染线程执行本帧的命令，代理随之改变。</translation>
    </message>
    <message>
        <source>Each primitive gets its verdict for each view.</source>
        <translation>每个图元得到它在各视图中的判定。</translation>
    </message>
    <message>
        <source>Visible primitives give their mesh batches.</source>
        <translation>可见图元给出其网格批次。</translation>
    </message>
    <message>
        <source>Batches become draw commands, which are sorted.</source>
        <translation>批次转为绘制命令，并进行排序。</translation>
    </message>
    <message>
        <source>The sorted commands become the command list.</source>
        <translation>排序后的命令转为命令列表。</translation>
    </message>
    <message>
        <source>It holds a component, which waits for the flush.</source>
        <translation>其中有一个等待刷新的组件。</translation>
    </message>
    <message>
        <source>Its component was cleared, unregistered, destroyed or demoted. No index shifts, and the flush passes over it.</source>
        <translation>其组件已被清除标记、注销、销毁或降级。索引不会移动，刷新会略过它。</translation>
    </message>
    <message>
        <source>A thread is sending this component&apos;s update. The slot still holds it.</source>
        <translation>某个线程正在发送此组件的更新。组件仍在槽位中。</translation>
    </message>
    <message>
        <source>The flush has sent the update and unmarked the component, on a worker (W1, W2...) or on the game thread (GT).</source>
        <translation>刷新已在工作线程（W1、W2…）或游戏线程（GT）上发送更新，并清除了组件的标记。</translation>
    </message>
    <message>
        <source>The flush unmarked the component and sent nothing: it is unregistered, a template or pending kill.</source>
        <translation>刷新清除了组件的标记，但未发送任何内容：它未注册、是模板或正等待销毁。</translation>
    </message>
    <message>
        <source>Its proxy is to be replaced by a new one. That costs most, and makes the other two flags needless.</source>
        <translation>它的代理将被新代理替换。这样开销最大，也使另外两个脏标记不再必要。</translation>
    </message>
    <message>
        <source>Its proxy is to be sent a new transform.</source>
        <translation>将向它的代理发送新的变换。</translation>
    </message>
    <message>
        <source>Its proxy is to be sent other data, such as a pose.</source>
        <translation>将向它的代理发送其他数据，例如姿势。</translation>
    </message>
    <message>
        <source>an unknown component</source>
        <translation>未知组件</translation>
    </message>
    <message>
        <source>A write to %1 was ignored: a stronger source, %2, holds it.</source>
        <translation>对 %1 的写入被忽略：它由优先级更高的来源 %2 控制。</translation>
    </message>
    <message>
        <source>A flush was asked for on %1, by a task meant for another thread or during a flush, so it was refused.</source>
        <translation>在 %1 上请求了刷新，但请求来自面向其他线程的任务，或发生在刷新期间，因此被拒绝。</translation>
    </message>
    <message>
        <source>%1 was marked by a task meant for another thread (it ran on %2). Only game-thread code may mark, so it was refused.</source>
        <translation>面向其他线程的任务（运行于 %2）标记了 %1。只有游戏线程代码可以标记，因此被拒绝。</translation>
    </message>
    <message>
        <source>The mark of %1 was cleared by a task meant for another thread (it ran on %2). Only game-thread code may clear, so it was refused.</source>
        <translation>面向其他线程的任务（运行于 %2）清除了 %1 的标记。只有游戏线程代码可以清除，因此被拒绝。</translation>
    </message>
    <message>
        <source>%1 was changed or marked on %2 during the flush, so it was refused.</source>
        <translation>刷新期间在 %2 上更改或标记了 %1，因此被拒绝。</translation>
    </message>
    <message>
        <source>%1 was changed by a task meant for another thread (it ran on %2). Only game-thread code may do that, so it was refused.</source>
        <translation>面向其他线程的任务（运行于 %2）更改了 %1。只有游戏线程代码可以这样做，因此被拒绝。</translation>
    </message>
    <message>
        <source>Game code on %2 moved %1, whose mobility is static, so it was refused.</source>
        <translation>%2 上的游戏代码移动了 %1，但其移动性为静态，因此被拒绝。</translation>
    </message>
    <message>
        <source>%1 left its render state dirty when it was re-created on %2.</source>
        <translation>%1 在 %2 上重建后，其渲染状态仍为脏。</translation>
    </message>
    <message>
        <source>The tick of %1 is in a cycle of prerequisites, so one of them was ignored.</source>
        <translation>%1 的 Tick 处于前置 Tick 的循环依赖中，因此其中一个被忽略。</translation>
    </message>
    <message>
        <source>A command named %1, which has been destroyed or is of another type.</source>
        <translation>某条命令指定了 %1，但它已被销毁或属于其他类型。</translation>
    </message>
    <message>
        <source>A command gave %1 a value that it cannot take.</source>
        <translation>某条命令给 %1 赋了它无法接受的值。</translation>
    </message>
    <message>
        <source>the tasks and spans of single components</source>
        <translation>单个组件的任务和区间</translation>
    </message>
    <message>
        <source>marks, end-of-frame lists and render commands</source>
        <translation>标记、帧末列表和渲染命令</translation>
    </message>
    <message>
        <source>%1, and without %2</source>
        <translation>%1，以及%2</translation>
    </message>
    <message>
        <source>Sets the variables speed and deltaTime, where the graph has them.</source>
        <translation>设置变量 speed 和 deltaTime（如果图表中有）。</translation>
    </message>
    <message>
        <source>Also sets time, and turnRate in degrees a second.</source>
        <translation>还会设置 time 和 turnRate（度/秒）。</translation>
    </message>
    <message>
        <source>Blends from one pose to another.</source>
        <translation>从一个姿势混合到另一个姿势。</translation>
    </message>
    <message>
        <source>0 is all A, and 1 all B.</source>
        <translation>0 为完全使用 A，1 为完全使用 B。</translation>
    </message>
    <message>
        <source>Cross-fades to one of two poses.</source>
        <translation>交叉淡化到两个姿势之一。</translation>
    </message>
    <message>
        <source>if false</source>
        <translation>为假时</translation>
    </message>
    <message>
        <source>if true</source>
        <translation>为真时</translation>
    </message>
    <message>
        <source>Anything but 0 is true.</source>
        <translation>非 0 即为真。</translation>
    </message>
    <message>
        <source>How long the fade takes.</source>
        <translation>淡化所需的时间。</translation>
    </message>
    <message>
        <source>How much of the second pose is applied, from 0 to 1.</source>
        <translation>第二个姿势的应用程度，从 0 到 1。</translation>
    </message>
    <message>
        <source>Takes one bone, and all that hangs from it, from a second pose.</source>
        <translation>从第二个姿势中取一根骨骼及其所有子级。</translation>
    </message>
    <message>
        <source>base</source>
        <translation>基础</translation>
    </message>
    <message>
        <source>layer</source>
        <translation>层</translation>
    </message>
    <message>
        <source>Where the layer begins.</source>
        <translation>层的起始位置。</translation>
    </message>
    <message>
        <source>Over how many bones it rises to its whole weight.</source>
        <translation>经过多少根骨骼升至完整权重。</translation>
    </message>
    <message>
        <source>Adds what a second pose differs by from the rest pose.</source>
        <translation>叠加第二个姿势与参考姿势之差。</translation>
    </message>
    <message>
        <source>additive</source>
        <translation>叠加</translation>
    </message>
    <message>
        <source>pose</source>
        <translation>姿势</translation>
    </message>
    <message>
        <source>How much of it is applied, from 0 to 1.</source>
        <translation>应用程度，从 0 到 1。</translation>
    </message>
    <message>
        <source>Gives its pose in component space, for the nodes that control bones.</source>
        <translation>以组件空间给出其姿势，供骨骼控制节点使用。</translation>
    </message>
    <message>
        <source>Gives its pose in local space again.</source>
        <translation>重新以局部空间给出其姿势。</translation>
    </message>
    <message>
        <source>How far it is moved, in metres of component space.</source>
        <translation>在组件空间中移动的距离，单位为米。</translation>
    </message>
    <message>
        <source>How far it is turned, in degrees about the component&apos;s axes.</source>
        <translation>绕组件各轴旋转的角度，单位为度。</translation>
    </message>
    <message>
        <source>Turns and moves one bone, with all that hangs from it.</source>
        <translation>旋转并移动一根骨骼及其所有子级。</translation>
    </message>
    <message>
        <source>The bone to move.</source>
        <translation>要移动的骨骼。</translation>
    </message>
    <message>
        <source>Bends a limb so that its end reaches a target.</source>
        <translation>弯曲肢体，使其末端到达目标。</translation>
    </message>
    <message>
        <source>The target, in metres.</source>
        <translation>目标位置，单位为米。</translation>
    </message>
    <message>
        <source>The end of the limb. The two bones above it turn.</source>
        <translation>肢体的末端。其上方的两根骨骼会旋转。</translation>
    </message>
    <message>
        <source>The direction of the knee or elbow, in component space.</source>
        <translation>膝或肘在组件空间中的朝向。</translation>
    </message>
    <message>
        <source>The target is in world space, and not the component&apos;s.</source>
        <translation>目标位于世界空间，而非组件空间。</translation>
    </message>
    <message>
        <source>The graph&apos;s final pose.</source>
        <translation>图表的最终姿势。</translation>
    </message>
    <message>
        <source>Plays montages over its pose.</source>
        <translation>在其姿势之上播放蒙太奇。</translation>
    </message>
    <message>
        <source>The montages that name this slot play here.</source>
        <translation>指定了此插槽的蒙太奇在这里播放。</translation>
    </message>
    <message>
        <source>Evaluates its pose once, for any number of UseCachedPose nodes.</source>
        <translation>对其姿势求值一次，供任意数量的 UseCachedPose 节点使用。</translation>
    </message>
    <message>
        <source>Gives the pose of a SaveCachedPose.</source>
        <translation>给出某个 SaveCachedPose 的姿势。</translation>
    </message>
    <message>
        <source>cache</source>
        <translation>缓存</translation>
    </message>
    <message>
        <source>Holds a pose that game code has saved, and until then the rest pose.</source>
        <translation>保持游戏代码保存的姿势；保存之前为参考姿势。</translation>
    </message>
    <message>
        <source>The name that the pose was saved under.</source>
        <translation>保存该姿势时所用的名称。</translation>
    </message>
    <message>
        <source>Runs another graph on its pose, in an instance of its own. Variables of the same name are passed in.</source>
        <translation>在独立的实例中对其姿势运行另一个图表。同名变量会被传入。</translation>
    </message>
    <message>
        <source>The graph that is linked at the start. With none, its pose passes through.</source>
        <translation>开始时链接的图表。若没有，其姿势直接通过。</translation>
    </message>
    <message>
        <source>In a linked graph, the link node&apos;s pose. In a post-process graph, the main one&apos;s.</source>
        <translation>在链接图表中，为链接节点的姿势；在后期处理图表中，为主图表的姿势。</translation>
    </message>
    <message>
        <source>Its speed; 1 is as it was made.</source>
        <translation>播放速度；1 为原速。</translation>
    </message>
    <message>
        <source>Its point along the first axis.</source>
        <translation>它在第一个轴上的位置。</translation>
    </message>
    <message>
        <source>Of the players with the same one, the heaviest leads and the others match its phase.</source>
        <translation>同组的播放器中，权重最大的是领导者，其余的与其相位对齐。</translation>
    </message>
    <message>
        <source>Plays one clip.</source>
        <translation>播放一个动画序列。</translation>
    </message>
    <message>
        <source>The clip to play.</source>
        <translation>要播放的动画序列。</translation>
    </message>
    <message>
        <source>Starts again at the end, and otherwise holds the last pose.</source>
        <translation>到结尾后重新开始，否则保持最后的姿势。</translation>
    </message>
    <message>
        <source>Blends the clips that stand nearest to a point on a line.</source>
        <translation>混合直线上离某点最近的几个动画序列。</translation>
    </message>
    <message>
        <source>Blends the clips that stand nearest to a point in a plane.</source>
        <translation>混合平面上离某点最近的几个动画序列。</translation>
    </message>
    <message>
        <source>Its point along the second axis.</source>
        <translation>它在第二个轴上的位置。</translation>
    </message>
    <message>
        <source>Plays one state, and cross-fades to another when a rule holds.</source>
        <translation>播放一个状态，并在规则成立时交叉淡化到另一个状态。</translation>
    </message>
    <message>
        <source>material</source>
        <translation>材质</translation>
    </message>
    <message>
        <source>The scene&apos;s meshes would have more than %1 triangles.</source>
        <translation>场景的网格体将超过 %1 个三角形。</translation>
    </message>
    <message>
        <source>A mesh needs at least one part, or &quot;humanoid&quot;.</source>
        <translation>网格体至少需要一个部件，或者 &quot;humanoid&quot;。</translation>
    </message>
    <message>
        <source>clip</source>
        <translation>动画序列</translation>
    </message>
    <message>
        <source>Sections start in order, and each lasts at least %1 s of the clip&apos;s %2 s.</source>
        <translation>各片段须按顺序开始，且在动画序列的 %2 s 中各占至少 %1 s。</translation>
    </message>
    <message>
        <source>curve</source>
        <translation>曲线</translation>
    </message>
    <message>
        <source>There is no %1 named &quot;%2&quot;.</source>
        <translation>没有名为“%2”的%1。</translation>
    </message>
    <message>
        <source>There is no %1 named &quot;%2&quot;. The nearest is &quot;%3&quot;.</source>
        <translation>没有名为“%2”的%1。最接近的是“%3”。</translation>
    </message>
    <message>
        <source>It holds an impossible %1.</source>
        <translation>其中含有无效的%1。</translation>
    </message>
    <message>
        <source>number</source>
        <translation>数值</translation>
    </message>
    <message>
        <source>length</source>
        <translation>长度</translation>
    </message>
    <message>
        <source>name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>reference</source>
        <translation>引用</translation>
    </message>
    <message>
        <source>Its scene, or one of its frames, is larger than the limit of %1 MiB.</source>
        <translation>它的场景或某一帧超过了 %1 MiB 的上限。</translation>
    </message>
    <message>
        <source>depth of nesting</source>
        <translation>嵌套深度</translation>
    </message>
    <message>
        <source>code</source>
        <translation>代码值</translation>
    </message>
    <message>
        <source>Its chunk at byte %1 cannot be used. %2</source>
        <translation>位于字节 %1 的数据块无法使用。%2</translation>
    </message>
    <message>
        <source>There is not enough memory for its chunk at byte %1.</source>
        <translation>内存不足，无法读取位于字节 %1 的数据块。</translation>
    </message>
    <message>
        <source>command</source>
        <translation>命令</translation>
    </message>
    <message>
        <source>order of chunks</source>
        <translation>数据块顺序</translation>
    </message>
    <message>
        <source>number of threads</source>
        <translation>线程数</translation>
    </message>
    <message>
        <source>frame</source>
        <translation>帧</translation>
    </message>
    <message>
        <source>component</source>
        <translation>组件</translation>
    </message>
    <message>
        <source>event</source>
        <translation>事件</translation>
    </message>
    <message>
        <source>It goes on after its end, at byte %1.</source>
        <translation>它在结尾之后（字节 %1 处）仍有内容。</translation>
    </message>
    <message>
        <source>%1: It has no frames.</source>
        <translation>%1：它不含任何帧。</translation>
    </message>
    <message>
        <source>%1: %2 No frame before that is whole.</source>
        <translation>%1：%2此前没有完整的帧。</translation>
    </message>
    <message>
        <source>%1: %2 Frames %3 to %4 are whole, and only those are used.</source>
        <translation>%1：%2第 %3 至 %4 帧完整，仅使用这些帧。</translation>
    </message>
    <message>
        <source>Reading it was cancelled.</source>
        <translation>读取已取消。</translation>
    </message>
    <message>
        <source>%1: Only frames %2 to %3 are loaded, since those fill the %4 MiB that it may take.</source>
        <translation>%1：仅加载了第 %2 至 %3 帧，因为它们已占满允许使用的 %4 MiB。</translation>
    </message>
    <message>
        <source>There is no whole frame to save yet.</source>
        <translation>还没有可保存的完整帧。</translation>
    </message>
    <message>
        <source>It cannot be read: %1.</source>
        <translation>无法读取：%1。</translation>
    </message>
    <message>
        <source>It is empty.</source>
        <translation>它是空的。</translation>
    </message>
    <message>
        <source>It does not begin as a capture does. It is another kind of file, or it is damaged.</source>
        <translation>它的开头不像捕获文件。它是其他类型的文件，或已损坏。</translation>
    </message>
    <message>
        <source>It is cut short at byte %1.</source>
        <translation>它在字节 %1 处被截断。</translation>
    </message>
    <message>
        <source>It is damaged in its header.</source>
        <translation>它的文件头已损坏。</translation>
    </message>
    <message>
        <source>It is in version %1 of the capture format, and this FrameLens reads up to version %2.</source>
        <translation>它的捕获文件格式为版本 %1，而此 FrameLens 最高可读取版本 %2。</translation>
    </message>
    <message>
        <source>It is damaged in the chunk at byte %1.</source>
        <translation>位于字节 %1 的数据块已损坏。</translation>
    </message>
    <message>
        <source>graph</source>
        <translation>图表</translation>
    </message>
    <message>
        <source>animation</source>
        <translation>动画</translation>
    </message>
    <message>
        <source>montage</source>
        <translation>蒙太奇</translation>
    </message>
    <message>
        <source>proxy</source>
        <translation>代理</translation>
    </message>
    <message>
        <source>view</source>
        <translation>视图</translation>
    </message>
    <message>
        <source>set of instances</source>
        <translation>实例集</translation>
    </message>
    <message>
        <source>list of draws</source>
        <translation>绘制调用列表</translation>
    </message>
    <message>
        <source>time</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>Its frames cannot be run again, because this program does not have its type %1 as it was recorded.</source>
        <translation>它的帧无法重新运行，因为本程序没有与录制时一致的类型 %1。</translation>
    </message>
    <message>
        <source>asset</source>
        <translation>资产</translation>
    </message>
    <message>
        <source>texture</source>
        <translation>纹理</translation>
    </message>
    <message>
        <source>skeleton</source>
        <translation>骨架</translation>
    </message>
    <message>
        <source>mesh</source>
        <translation>网格体</translation>
    </message>
    <message>
        <source>It sets the CVar %1, which this FrameLens does not have.</source>
        <translation>它设置了 CVar %1，而此 FrameLens 没有该 CVar。</translation>
    </message>
    <message>
        <source>value of a CVar</source>
        <translation>CVar 值</translation>
    </message>
    <message>
        <source>model</source>
        <translation>模型</translation>
    </message>
    <message>
        <source>Lets workers send components&apos; end-of-frame updates. At 0 every entry goes to the game-thread list.</source>
        <translation>允许工作线程发送组件的帧末更新。为 0 时所有条目都进入游戏线程列表。</translation>
    </message>
    <message>
        <source>Lets workers start on the parallel list while the game thread runs its own. At 0 the game-thread list ends first.</source>
        <translation>允许工作线程在游戏线程处理自己的列表时就开始处理并行列表。为 0 时先处理完游戏线程列表。</translation>
    </message>
    <message>
        <source>Lets ticks that allow any thread run on workers. At 0 the game thread runs them all.</source>
        <translation>让允许任意线程的 Tick 在工作线程上运行。为 0 时全部由游戏线程运行。</translation>
    </message>
    <message>
        <source>Lets the game thread start a frame while the previous one is rendered. At 0 it waits at each frame&apos;s end.</source>
        <translation>允许游戏线程在上一帧渲染期间开始新的一帧。为 0 时它在每帧末尾等待。</translation>
    </message>
    <message>
        <source>Evaluates poses on workers. At 0 both the graph update and the evaluation run on the game thread.</source>
        <translation>在工作线程上对姿势求值。为 0 时图表更新和求值都在游戏线程上运行。</translation>
    </message>
    <message>
        <source>Updates animation graphs on workers. At 0 they update on the game thread, and only the evaluation is a task.</source>
        <translation>在工作线程上更新动画图表。为 0 时在游戏线程上更新，只有求值作为任务运行。</translation>
    </message>
    <message>
        <source>Updates animation graphs on workers even where the scene or the graph has multithreading off.</source>
        <translation>即使场景或图表关闭了多线程，也在工作线程上更新动画图表。</translation>
    </message>
    <message>
        <source>Interpolates the poses of skipped frames on workers. At 0 the completion task does, on the game thread.</source>
        <translation>在工作线程上对被跳过帧的姿势插值。为 0 时由完成任务在游戏线程上插值。</translation>
    </message>
    <message>
        <source>Lets characters that have updateRateOptimizations on skip frames.</source>
        <translation>允许开启了 updateRateOptimizations 的角色跳帧。</translation>
    </message>
    <message>
        <source>Updates those characters once in this many frames. At 0 their screen size or LOD chooses.</source>
        <translation>这些角色每隔这么多帧更新一次。为 0 时由其屏幕尺寸或 LOD 决定。</translation>
    </message>
    <message>
        <source>Interpolates skipped frames even where a character has that off.</source>
        <translation>即使角色关闭了插值，也对被跳过的帧插值。</translation>
    </message>
    <message>
        <source>Holds the pose through skipped frames, whatever else says.</source>
        <translation>无论其他设置如何，都在被跳过的帧中保持姿势不变。</translation>
    </message>
    <message>
        <source>Colours characters by how many frames they skip.</source>
        <translation>按跳过的帧数为角色着色。</translation>
    </message>
    <message>
        <source>Primitives whose detail mode is above this are kept out of the render scene.</source>
        <translation>细节模式高于此值的图元不会加入渲染场景。</translation>
    </message>
    <message>
        <source>Multiplies every primitive&apos;s minimum and maximum draw distance.</source>
        <translation>所有图元的最小和最大绘制距离的乘数。</translation>
    </message>
    <message>
        <source>Tests bounds against a few texels of a depth pyramid, and not against every pixel. That hides less.</source>
        <translation>用深度金字塔的少量纹素而非每个像素来测试包围盒。这样剔除得更少。</translation>
    </message>
    <message>
        <source>Submits an outline of each occluded primitive&apos;s bounds, which the game view draws.</source>
        <translation>为每个被遮挡图元提交包围盒轮廓，由游戏视图绘制。</translation>
    </message>
    <message>
        <source>Draws every mesh at this LOD, or at its last if it has fewer. At -1 the screen size chooses.</source>
        <translation>以此 LOD 绘制所有网格体；LOD 不足时用最后一级。为 -1 时由屏幕尺寸决定。</translation>
    </message>
    <message>
        <source>Multiplies the distance that a rigid mesh&apos;s LOD is chosen by. Above 1, coarser LODs begin nearer.</source>
        <translation>刚性网格体选择 LOD 所用距离的乘数。大于 1 时，较粗的 LOD 从更近处开始。</translation>
    </message>
    <message>
        <source>A primitive that is added enters the draw lists when it is first visible, not at once.</source>
        <translation>新添加的图元在首次可见时才进入绘制列表，而不是立即进入。</translation>
    </message>
    <message>
        <source>Keeps the draw commands of the static path from frame to frame. At 0 the passes make them anew each frame.</source>
        <translation>跨帧保留静态路径的绘制命令。为 0 时各 Pass 每帧重新生成。</translation>
    </message>
    <message>
        <source>Draws virtualised meshes as clusters. At 0 they give batches of their ordinary LODs.</source>
        <translation>以簇绘制虚拟化网格体。为 0 时它们给出普通 LOD 的批次。</translation>
    </message>
    <message>
        <source>A cluster whose longest edge is more pixels than this is marked for the hardware rasteriser.</source>
        <translation>最长边超过此像素数的簇会被标记为使用硬件光栅器。</translation>
    </message>
    <message>
        <source>Drops a primitive&apos;s cached commands when it moves, or crosses the edge of the shadow range, to show cache thrash.</source>
        <translation>图元移动或越过阴影范围边界时丢弃其缓存命令，用于演示缓存抖动。</translation>
    </message>
    <message>
        <source>Drops a primitive&apos;s cached commands when its LOD changes, to show cache thrash.</source>
        <translation>图元的 LOD 变化时丢弃其缓存命令，用于演示缓存抖动。</translation>
    </message>
    <message>
        <source>Culls by bounding spheres alone, to show what the cheaper test wrongly keeps.</source>
        <translation>仅用包围球剔除，用于演示这种开销更低的测试会误留下什么。</translation>
    </message>
    <message>
        <source>Multiplies the time step of 1/60 s. At 0 frames run but no time passes.</source>
        <translation>1/60 s 时间步长的乘数。为 0 时帧照常运行，但时间不流逝。</translation>
    </message>
    <message>
        <source>CVar</source>
        <translation>CVar</translation>
    </message>
    <message>
        <source>%1 takes 0 or 1, not &quot;%2&quot;.</source>
        <translation>%1 只接受 0 或 1，不接受“%2”。</translation>
    </message>
    <message>
        <source>%1 takes a whole number from %2 to %3, not &quot;%4&quot;.</source>
        <translation>%1 只接受 %2 到 %3 的整数，不接受“%4”。</translation>
    </message>
    <message>
        <source>%1 takes a number from %2 to %3, not &quot;%4&quot;.</source>
        <translation>%1 只接受 %2 到 %3 的数值，不接受“%4”。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not of the form NAME=VALUE.</source>
        <translation>“%1”不符合 NAME=VALUE 的形式。</translation>
    </message>
    <message>
        <source>it is not held. A task is launched once, and this one has been.</source>
        <translation>它未被挂起。任务只能启动一次，而它已经启动过。</translation>
    </message>
    <message>
        <source>it has completed.</source>
        <translation>它已完成。</translation>
    </message>
    <message>
        <source>its Running flag is set, so a thread has claimed it already.</source>
        <translation>它的 Running 标志已置位，说明已有线程认领了它。</translation>
    </message>
    <message>
        <source>it is Canceled. Only a Scheduled task can be expedited, so revive it first.</source>
        <translation>它处于 Canceled 状态。只有 Scheduled 状态的任务才能加急，请先恢复它。</translation>
    </message>
    <message>
        <source>it is still held or waits for a prerequisite. Only a Scheduled task can be expedited.</source>
        <translation>它仍被挂起或在等待前置任务。只有 Scheduled 状态的任务才能加急。</translation>
    </message>
    <message>
        <source>it is cancelled already.</source>
        <translation>它已被取消。</translation>
    </message>
    <message>
        <source>it is not cancelled.</source>
        <translation>它未被取消。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; comes after a task that has not been made yet.</source>
        <translation>“%1”的某个前置任务尚未创建。</translation>
    </message>
    <message>
        <source>The playground has no such task or act.</source>
        <translation>演练场中没有该任务或操作。</translation>
    </message>
    <message>
        <source>%1 cannot be launched: %2</source>
        <translation>无法启动 %1：%2</translation>
    </message>
    <message>
        <source>%1 cannot be cancelled: %2</source>
        <translation>无法取消 %1：%2</translation>
    </message>
    <message>
        <source>%1 cannot be revived: %2</source>
        <translation>无法恢复 %1：%2</translation>
    </message>
    <message>
        <source>%1 cannot be expedited: %2</source>
        <translation>无法加急 %1：%2</translation>
    </message>
    <message>
        <source>No task is queued, so there is none to run.</source>
        <translation>队列中没有可运行的任务。</translation>
    </message>
    <message>
        <source>A scene may have at most %1 components.</source>
        <translation>场景最多可有 %1 个组件。</translation>
    </message>
    <message>
        <source>A coordinate must be from %1 to %2.</source>
        <translation>坐标必须在 %1 到 %2 之间。</translation>
    </message>
    <message>
        <source>A scene may have at most %1 instances.</source>
        <translation>场景最多可有 %1 个实例。</translation>
    </message>
    <message>
        <source>component type</source>
        <translation>组件类型</translation>
    </message>
    <message>
        <source>An actor&apos;s first component is its root, which a %1 cannot be.</source>
        <translation>Actor 的第一个组件是其根组件，而 %1 不能作为根组件。</translation>
    </message>
    <message>
        <source>A component&apos;s parent must be an earlier one that has a transform.</source>
        <translation>组件的父级必须是排在它之前且带有变换的组件。</translation>
    </message>
    <message>
        <source>The id %1 is 0, is over %2, or is used twice.</source>
        <translation>id %1 为 0、超过 %2 或被重复使用。</translation>
    </message>
    <message>
        <source>An actor has from 1 to %1 components.</source>
        <translation>一个 Actor 须有 1 到 %1 个组件。</translation>
    </message>
    <message>
        <source>A variation needs a component of the rule and at least one value.</source>
        <translation>变化项需要指定规则中的一个组件，以及至少一个值。</translation>
    </message>
    <message>
        <source>A range is two numbers, or two vectors, of a property that takes fractions.</source>
        <translation>范围由两个数值或两个向量构成，且其属性须能接受小数。</translation>
    </message>
    <message>
        <source>An edit names a component that the rule does not have.</source>
        <translation>某项编辑指定了规则中不存在的组件。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is attached to a component that has no transform.</source>
        <translation>“%1”附加到了没有变换的组件上。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is attached to itself, directly or through others.</source>
        <translation>“%1”直接或间接地附加到了自身。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; hangs from a cycle, or from more than %2 components.</source>
        <translation>“%1”的父级链构成循环，或超过 %2 个组件。</translation>
    </message>
    <message>
        <source>Actions are applied before one of the game&apos;s phases, Input to Flush.</source>
        <translation>动作须在游戏侧的某个阶段（Input 到 Flush）之前应用。</translation>
    </message>
    <message>
        <source>A timed action starts %1 at the section %2, which it lacks.</source>
        <translation>某个定时动作从片段 %2 开始播放 %1，但它没有该片段。</translation>
    </message>
    <message>
        <source>The number of workers is a whole number from 0 to %1, not &quot;%2&quot;.</source>
        <translation>工作线程数须是 0 到 %1 的整数，不能是“%2”。</translation>
    </message>
    <message>
        <source>as it is</source>
        <translation>保持原样</translation>
    </message>
    <message>
        <source>%1 A sweep may also be over &quot;workers&quot;.</source>
        <translation>%1参数扫描也可以针对 &quot;workers&quot;。</translation>
    </message>
    <message>
        <source>t.MaxFPS only paces frames, and a sweep runs them without pacing.</source>
        <translation>t.MaxFPS 只控制帧的节奏，而参数扫描运行时不限速。</translation>
    </message>
    <message>
        <source>A sweep takes from 2 to %1 different values.</source>
        <translation>参数扫描需要 2 到 %1 个不同的值。</translation>
    </message>
    <message>
        <source>The graph of %1 is updated on the game thread, because %2.</source>
        <translation>%1 的图表在游戏线程上更新，因为%2。</translation>
    </message>
    <message>
        <source>Graph updates on the game thread in a frame: %1.</source>
        <translation>每帧在游戏线程上的图表更新次数：%1。</translation>
    </message>
    <message>
        <source>A graph that nothing holds there is updated by a worker, in the task that evaluates its pose.</source>
        <translation>若没有因素把图表限制在游戏线程上，它会由工作线程在姿势求值的任务中更新。</translation>
    </message>
    <message>
        <source>Pins or rules in the graph of %1 go through the interpreter.</source>
        <translation>%1 的图表中有引脚或规则经由解释器执行。</translation>
    </message>
    <message>
        <source>Pins and rules interpreted in a frame: %1.</source>
        <translation>每帧解释执行的引脚和规则数：%1。</translation>
    </message>
    <message>
        <source>%1, node %2: %3</source>
        <translation>%1，节点 %2：%3</translation>
    </message>
    <message>
        <source>A pin that is a variable, a member or a negated one is copied directly. Work out anything else in the graph&apos;s native class, and wire the result.</source>
        <translation>引脚若是变量、成员或它们的取反，会被直接复制。其他内容请在图表的原生类中算好，再连入结果。</translation>
    </message>
    <message>
        <source>fastPath = on for %1</source>
        <translation>为 %1 设置 fastPath = on</translation>
    </message>
    <message>
        <source>The event graph of %1 runs many lines on the game thread.</source>
        <translation>%1 的事件图表在游戏线程上运行了很多行。</translation>
    </message>
    <message>
        <source>Lines of event graphs run in a frame: %1.</source>
        <translation>每帧运行的事件图表行数：%1。</translation>
    </message>
    <message>
        <source>An event graph always runs on the game thread. The same lines in the thread-safe update run on a worker, with the graph.</source>
        <translation>事件图表总是在游戏线程上运行。同样的代码放在线程安全更新中，就会随图表在工作线程上运行。</translation>
    </message>
    <message>
        <source>the event graph of %1 as its thread-safe update</source>
        <translation>将 %1 的事件图表改为线程安全更新</translation>
    </message>
    <message>
        <source>The game thread dispatches many notifies for %1.</source>
        <translation>游戏线程为 %1 派发了大量通知。</translation>
    </message>
    <message>
        <source>Notifies in a frame: %1, of which %2 are from characters that no view sees.</source>
        <translation>每帧的通知数：%1，其中 %2 来自任何视图都看不到的角色。</translation>
    </message>
    <message>
        <source>The commonest is %1, with %2 of them.</source>
        <translation>最常见的是 %1，占 %2。</translation>
    </message>
    <message>
        <source>No view sees %1, yet a pose is evaluated for each in every frame.</source>
        <translation>任何视图都看不到 %1，但每帧仍在逐个为其求值姿势。</translation>
    </message>
    <message>
        <source>Poses evaluated in a frame that no view saw: %1, of %2.</source>
        <translation>每帧已求值却未被任何视图看到的姿势数：%1，总数为 %2。</translation>
    </message>
    <message>
        <source>Let them skip their poses while unseen, with whenNotRendered, or update less often, with updateRateOptimizations.</source>
        <translation>用 whenNotRendered 让它们在不可见时跳过姿势，或用 updateRateOptimizations 降低更新频率。</translation>
    </message>
    <message>
        <source>A budget is NAME=LIMIT, with a limit of 0 or more, not &quot;%1&quot;.</source>
        <translation>预算的形式为 NAME=LIMIT，且上限不小于 0，不能是“%1”。</translation>
    </message>
    <message>
        <source>counter</source>
        <translation>计数器</translation>
    </message>
    <message>
        <source>Over budget: the mean of %1 is %2 ms, and its limit is %3.</source>
        <translation>超出预算：%1 的平均值为 %2 ms，上限为 %3。</translation>
    </message>
    <message>
        <source>Within budget: the mean of %1 is %2 ms, and its limit is %3.</source>
        <translation>未超预算：%1 的平均值为 %2 ms，上限为 %3。</translation>
    </message>
    <message>
        <source>Over budget: the median of %1 is %2 ms, and its limit is %3.</source>
        <translation>超出预算：%1 的中位数为 %2 ms，上限为 %3。</translation>
    </message>
    <message>
        <source>Within budget: the median of %1 is %2 ms, and its limit is %3.</source>
        <translation>未超预算：%1 的中位数为 %2 ms，上限为 %3。</translation>
    </message>
    <message>
        <source>Over budget: %1 is %2 in frame %3, and its limit is %4. Frames over it: %5.</source>
        <translation>超出预算：%1 在第 %3 帧为 %2，上限为 %4。超限帧数：%5。</translation>
    </message>
    <message>
        <source>Within budget: %1 is at most %2, and its limit is %3.</source>
        <translation>未超预算：%1 最大为 %2，上限为 %3。</translation>
    </message>
    <message>
        <source>counter or time in these frames</source>
        <translation>计数器或时间（在这些帧中）</translation>
    </message>
    <message>
        <source>Every draw command is made again in every frame, because r.MeshDrawCommands.UseCachedCommands is 0.</source>
        <translation>所有绘制命令每帧都要重新生成，因为 r.MeshDrawCommands.UseCachedCommands 为 0。</translation>
    </message>
    <message>
        <source>Batches in a frame whose commands could be cached: %1.</source>
        <translation>每帧中命令本可缓存的批次数：%1。</translation>
    </message>
    <message>
        <source>The commands of a mesh on the static path can be kept until it changes.</source>
        <translation>静态路径上的网格体，其命令可以一直保留到它发生变化。</translation>
    </message>
    <message>
        <source>The cached draw commands of %1 keep being dropped and made again.</source>
        <translation>%1 的缓存绘制命令不断被丢弃又重新生成。</translation>
    </message>
    <message>
        <source>In a frame: %1 primitives lose their commands; the cache has %2 rebuilds and %3 hits.</source>
        <translation>每帧：%1 个图元失去其命令；缓存重建 %2 次，命中 %3 次。</translation>
    </message>
    <message>
        <source>%1 of the drops, because %2.</source>
        <translation>%1 的丢弃是因为%2。</translation>
    </message>
    <message>
        <source>Cached commands pay only while they are kept. Change a parameter in place of the material or the mesh, and do not switch a primitive on and off.</source>
        <translation>缓存命令只有保留下来才有收益。请更改参数，而不是更换材质或网格体，也不要反复开关图元。</translation>
    </message>
    <message>
        <source>%1 of the primitives that are drawn reach no pixel, such as %2.</source>
        <translation>所绘制的图元中有 %1 未覆盖任何像素，例如 %2。</translation>
    </message>
    <message>
        <source>In a frame: %1 of %2 primitives, with %3 triangles.</source>
        <translation>每帧：%2 个图元中有 %1 个，共 %3 个三角形。</translation>
    </message>
    <message>
        <source>Frames drawn in software to count them: %1.</source>
        <translation>为统计它们而用软件绘制的帧数：%1。</translation>
    </message>
    <message>
        <source>%1 have the mesh %2, and could be one primitive.</source>
        <translation>有 %1 个使用网格体 %2，可以合并为一个图元。</translation>
    </message>
    <message>
        <source>They are %1 of the scene&apos;s %2 primitives.</source>
        <translation>它们在场景的 %2 个图元中占 %1。</translation>
    </message>
    <message>
        <source>Culling and collection cost time for each primitive, even where their draws merge. Instances share one primitive, though they are no longer occluded one by one.</source>
        <translation>即使绘制调用能合批，剔除和收集仍要为每个图元耗时。实例共用一个图元，但不再能逐个被遮挡。</translation>
    </message>
    <message>
        <source>a hierarchical instanced primitive for each mesh</source>
        <translation>每种网格体使用一个层级实例化图元</translation>
    </message>
    <message>
        <source>Occlusion is tested in these frames, and never hides anything.</source>
        <translation>这些帧做了遮挡测试，但从未剔除任何东西。</translation>
    </message>
    <message>
        <source>Occlusion is tested in these frames, and hides almost nothing.</source>
        <translation>这些帧做了遮挡测试，但几乎没有剔除任何东西。</translation>
    </message>
    <message>
        <source>The stand-in for what Unreal does on the GPU</source>
        <translation>Unreal 在 GPU 上所做工作的替身</translation>
    </message>
    <message>
        <source>The proxies of %1 take memory from the heap whenever they are asked for their batches.</source>
        <translation>%1 的代理每次被请求批次时都从堆上分配内存。</translation>
    </message>
    <message>
        <source>In a frame: %1 heap allocations, by %2 proxies.</source>
        <translation>每帧：%2 个代理共进行 %1 次堆分配。</translation>
    </message>
    <message>
        <source>Memory that lasts for one frame can come from the collector&apos;s pool, which is reused.</source>
        <translation>只用一帧的内存可以取自收集器的内存池，该池会被复用。</translation>
    </message>
    <message>
        <source>The vertices of %1 are built again on the render thread in every frame.</source>
        <translation>%1 的顶点每帧都在渲染线程上重建。</translation>
    </message>
    <message>
        <source>In a frame: %1 vertices, by %2 proxies. None of their commands is cached, and none of their draws merges.</source>
        <translation>每帧：%2 个代理共重建 %1 个顶点。它们的命令都未缓存，绘制调用也都不能合批。</translation>
    </message>
    <message>
        <source>A shader can move the vertices of a mesh that never changes, which is then drawn from the cache.</source>
        <translation>可以用着色器移动不变网格体的顶点，这样它就能从缓存绘制。</translation>
    </message>
    <message>
        <source>Bounds too small</source>
        <translation>包围盒过小</translation>
    </message>
    <message>
        <source>Flicker</source>
        <translation>闪烁</translation>
    </message>
    <message>
        <source>Re-created proxies</source>
        <translation>代理反复重建</translation>
    </message>
    <message>
        <source>Cache thrash</source>
        <translation>缓存抖动</translation>
    </message>
    <message>
        <source>Allocations in collection</source>
        <translation>收集时分配内存</translation>
    </message>
    <message>
        <source>Geometry rebuilt each frame</source>
        <translation>每帧重建几何体</translation>
    </message>
    <message>
        <source>Wasted primitives</source>
        <translation>浪费的图元</translation>
    </message>
    <message>
        <source>Could be instanced</source>
        <translation>可实例化</translation>
    </message>
    <message>
        <source>Useless occlusion tests</source>
        <translation>无用的遮挡测试</translation>
    </message>
    <message>
        <source>Anim on the game thread</source>
        <translation>动画在游戏线程上</translation>
    </message>
    <message>
        <source>Pins off the fast path</source>
        <translation>引脚未走快速路径</translation>
    </message>
    <message>
        <source>Costly event graph</source>
        <translation>高开销事件图表</translation>
    </message>
    <message>
        <source>Costly notifies</source>
        <translation>高开销通知</translation>
    </message>
    <message>
        <source>Collision moved by bones</source>
        <translation>骨骼带动碰撞体</translation>
    </message>
    <message>
        <source>Unseen at full rate</source>
        <translation>不可见却全速更新</translation>
    </message>
    <message>
        <source>Idle ticks</source>
        <translation>空转的 Tick</translation>
    </message>
    <message>
        <source>Repeated moves</source>
        <translation>重复移动</translation>
    </message>
    <message>
        <source>Stall</source>
        <translation>阻塞</translation>
    </message>
    <message>
        <source>Unbalanced loop</source>
        <translation>不均衡的循环</translation>
    </message>
    <message>
        <source>Hitch</source>
        <translation>卡顿</translation>
    </message>
    <message>
        <source>Costly timer</source>
        <translation>高开销计时器</translation>
    </message>
    <message>
        <source>Once, in frame %1.</source>
        <translation>一次，在第 %1 帧。</translation>
    </message>
    <message>
        <source>%1 times in frames %2 to %3.</source>
        <translation>第 %2 至 %3 帧中共 %1 次。</translation>
    </message>
    <message>
        <source>The proxy of %1 is destroyed and made again in most frames.</source>
        <translation>%1 的代理在大多数帧中都被销毁并重建。</translation>
    </message>
    <message>
        <source>Proxies re-created in a frame: %1.</source>
        <translation>每帧重建的代理数：%1。</translation>
    </message>
    <message>
        <source>%1 was re-created in %2 of %3 frames.</source>
        <translation>%1 在 %3 帧中有 %2 帧被重建。</translation>
    </message>
    <message>
        <source>A new proxy is allocated, added to the scene and given new draw commands. A move needs only a transform, and a property that dirties the render state should be set only when it changes.</source>
        <translation>新代理需要分配内存、加入场景并生成新的绘制命令。移动只需发送变换；会使渲染状态变脏的属性，应只在值变化时设置。</translation>
    </message>
    <message>
        <source>The tick of %1 changed nothing in any of these frames.</source>
        <translation>%1 的 Tick 在这些帧中都没有改变任何东西。</translation>
    </message>
    <message>
        <source>Ticks in a frame that moved, marked and animated nothing: %1.</source>
        <translation>每帧中未做任何移动、标记或动画的 Tick 数：%1。</translation>
    </message>
    <message>
        <source>Each is still queued, ordered and run as a task. Switch the tick off until there is something to do, or give it an interval.</source>
        <translation>每个 Tick 仍要入队、排序并作为任务运行。请在无事可做时关闭 Tick，或为它设置间隔。</translation>
    </message>
    <message>
        <source>Game code moves %1 more than once in a frame.</source>
        <translation>游戏代码在一帧内多次移动 %1。</translation>
    </message>
    <message>
        <source>World transforms computed again in a frame, attached components&apos; included: %1.</source>
        <translation>每帧重复计算的世界变换数（含附加的组件）：%1。</translation>
    </message>
    <message>
        <source>%1 was moved repeatedly in %2 of %3 frames.</source>
        <translation>%1 在 %3 帧中有 %2 帧被重复移动。</translation>
    </message>
    <message>
        <source>Every move updates the transform, bounds and navigation of all that is attached, and only the last is drawn. Add the moves up, or put them inside one scoped move.</source>
        <translation>每次移动都会更新所有附加对象的变换、包围盒和导航，而只有最后一次会被绘制。请把多次移动累加起来，或放进同一个作用域移动中。</translation>
    </message>
    <message>
        <source>one scoped move for each actor&apos;s timed moves</source>
        <translation>将每个 Actor 的定时移动合并为一个作用域移动</translation>
    </message>
    <message>
        <source>A bone moves the collision shape of %1 with each new pose.</source>
        <translation>每产生一个新姿势，骨骼都会移动 %1 的碰撞形状。</translation>
    </message>
    <message>
        <source>Collision shapes moved by bones in a frame: %1.</source>
        <translation>每帧被骨骼移动的碰撞形状数：%1。</translation>
    </message>
    <message>
        <source>That is done on the game thread when the pose is published, and in a game the physics scene follows too. Hang the shape from the character itself, or take its collision off.</source>
        <translation>这发生在游戏线程发布姿势时，在游戏中物理场景还要随之更新。请把形状附加到角色本身，或关闭它的碰撞。</translation>
    </message>
    <message>
        <source>The verdict of %1 keeps switching between %2 and %3.</source>
        <translation>%1 的判定在“%2”和“%3”之间反复切换。</translation>
    </message>
    <message>
        <source>%1 switched %2 times, each within %3 frames of the next or the last.</source>
        <translation>%1 切换了 %2 次，每次与前一次或后一次相隔不超过 %3 帧。</translation>
    </message>
    <message>
        <source>It keeps crossing its draw distance. Move that to where it is too small to notice.</source>
        <translation>它反复越过自己的绘制距离。请把该距离调到它小得难以察觉的位置。</translation>
    </message>
    <message>
        <source>Something keeps hiding and showing it. Its mark history says what.</source>
        <translation>有东西在反复隐藏和显示它。它的标记历史会说明来源。</translation>
    </message>
    <message>
        <source>The mesh of %1 reaches outside its bounds.</source>
        <translation>%1 的网格体超出了它的包围盒。</translation>
    </message>
    <message>
        <source>%1 reaches %2 m beyond them.</source>
        <translation>%1 超出包围盒 %2 m。</translation>
    </message>
    <message>
        <source>Culling goes by the bounds alone, so it vanishes while part of it should still show.</source>
        <translation>剔除只依据包围盒，因此它会在仍应部分可见时消失。</translation>
    </message>
    <message>
        <source>Frames were recorded without %1. So nothing is reported about ticks, moves, animation, re-created proxies or hitches.</source>
        <translation>录制这些帧时未包含%1，因此不会报告 Tick、移动、动画、代理重建或卡顿方面的问题。</translation>
    </message>
    <message>
        <source>The game thread waits for a character&apos;s task, because the tick of %1 reads its proxy too soon.</source>
        <translation>游戏线程在等待某个角色的任务，因为 %1 的 Tick 过早读取了该角色的代理。</translation>
    </message>
    <message>
        <source>Stalls in a frame: %1.</source>
        <translation>每帧的阻塞次数：%1。</translation>
    </message>
    <message>
        <source>Tick in a later group than the character, by when its task is done.</source>
        <translation>请在比角色更晚的 Tick 组中 Tick，那时其任务已完成。</translation>
    </message>
    <message>
        <source>It waited in %1 of %2 frames.</source>
        <translation>它在 %2 帧中有 %1 帧发生了等待。</translation>
    </message>
    <message>
        <source>The game thread waits for each frame to be rendered, because r.OneFrameThreadLag is 0.</source>
        <translation>游戏线程要等待每一帧渲染完毕，因为 r.OneFrameThreadLag 为 0。</translation>
    </message>
    <message>
        <source>With a frame of lag the two threads work at once, for a frame more of latency.</source>
        <translation>允许滞后一帧，两个线程就能同时工作，代价是多一帧延迟。</translation>
    </message>
    <message>
        <source>The blocks of the loop %1 are so uneven that threads wait for the last.</source>
        <translation>循环 %1 的各块很不均匀，线程都在等待最后一块。</translation>
    </message>
    <message>
        <source>It was uneven in %1 of %2 runs.</source>
        <translation>它在 %2 次运行中有 %1 次不均匀。</translation>
    </message>
    <message>
        <source>It has %1 items, in %2 blocks for %3 threads.</source>
        <translation>它有 %1 项，分为 %2 块，由 %3 个线程处理。</translation>
    </message>
    <message>
        <source>Its longest block takes %1, and its median one %2.</source>
        <translation>最长的块耗时 %1，各块的中位数为 %2。</translation>
    </message>
    <message>
        <source>Lost against an even split</source>
        <translation>相比均匀划分的损失</translation>
    </message>
    <message>
        <source>With the Unbalanced flag, threads take one item at a time. Or put the dear items first.</source>
        <translation>使用 Unbalanced 标志后，线程每次只取一项。或者把开销大的项排在前面。</translation>
    </message>
    <message>
        <source>the Unbalanced flag for %1</source>
        <translation>为 %1 设置 Unbalanced 标志</translation>
    </message>
    <message>
        <source>Frame %1 took %2 times as long as the median frame. Most of that was in %3.</source>
        <translation>第 %1 帧的耗时是中位数帧的 %2 倍，其中大部分花在 %3 上。</translation>
    </message>
    <message>
        <source>Hitches: %1 of %2 frames.</source>
        <translation>卡顿：%2 帧中有 %1 帧。</translation>
    </message>
    <message>
        <source>It took %1, and the median frame %2.</source>
        <translation>它耗时 %1，而中位数帧为 %2。</translation>
    </message>
    <message>
        <source>%1 took %2 more than in the median frame.</source>
        <translation>%1 比在中位数帧中多耗时 %2。</translation>
    </message>
    <message>
        <source>Spread that work over several frames, or move it to a background task.</source>
        <translation>请把这项工作分摊到多帧，或移到后台任务中。</translation>
    </message>
    <message>
        <source>%1 was %2, against %3 in the median frame.</source>
        <translation>%1 为 %2，而中位数帧中为 %3。</translation>
    </message>
    <message>
        <source>%1 and %2 more</source>
        <translation>%1 及另外 %2 个</translation>
    </message>
    <message>
        <source>%1: %2 in a frame.</source>
        <translation>%1：每帧 %2。</translation>
    </message>
    <message>
        <source>%1 = %2 for %3</source>
        <translation>为 %3 设置 %1 = %2</translation>
    </message>
    <message>
        <source>no timed action that keeps changing them</source>
        <translation>去掉不断更改它们的定时动作</translation>
    </message>
    <message>
        <source>%1; %2</source>
        <translation>%1；%2</translation>
    </message>
    <message>
        <source>The component type %1 is not allowed here.</source>
        <translation>此处不允许使用组件类型 %1。</translation>
    </message>
    <message>
        <source>type</source>
        <translation>类型</translation>
    </message>
    <message>
        <source>Its elements of %1 bytes overlap at a stride of %2.</source>
        <translation>它的元素为 %1 字节，在步幅为 %2 时会相互重叠。</translation>
    </message>
    <message>
        <source>It reaches to byte %1 of a buffer view of %2.</source>
        <translation>它延伸到字节 %1，而缓冲区视图只有 %2 字节。</translation>
    </message>
    <message>
        <source>The index %1 is out of range: the accessor has %2 elements.</source>
        <translation>索引 %1 越界：访问器只有 %2 个元素。</translation>
    </message>
    <message>
        <source>Accessor %1 has %2 numbers in each element, and %3 are needed here.</source>
        <translation>访问器 %1 的每个元素有 %2 个数，而此处需要 %3 个。</translation>
    </message>
    <message>
        <source>Element %1 is NaN, infinite or over a billion.</source>
        <translation>元素 %1 为 NaN、无穷大或超过十亿。</translation>
    </message>
    <message>
        <source>Its Draco data cannot be unpacked: %1</source>
        <translation>它的 Draco 数据无法解压：%1</translation>
    </message>
    <message>
        <source>Its Draco data has no attribute %1.</source>
        <translation>它的 Draco 数据没有属性 %1。</translation>
    </message>
    <message>
        <source>Its compressed data is damaged, or of a later version.</source>
        <translation>它的压缩数据已损坏，或属于更高的版本。</translation>
    </message>
    <message>
        <source>Point and spot lights are placed but give no light: the engine has only the sun.</source>
        <translation>点光源和聚光源会被放置，但不发光：引擎只有太阳光。</translation>
    </message>
    <message>
        <source>An extra of %1 is ignored. %2</source>
        <translation>已忽略 %1 的一项 extras 数据。%2</translation>
    </message>
    <message>
        <source>Each attribute needs one element for each instance, and there may be at most %1.</source>
        <translation>每个属性都须为每个实例提供一个元素，且最多 %1 个。</translation>
    </message>
    <message>
        <source>Its data URI is not valid base64.</source>
        <translation>它的 data URI 不是有效的 base64。</translation>
    </message>
    <message>
        <source>It is not an ordinary file.</source>
        <translation>它不是普通文件。</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>第 %1 行：%2</translation>
    </message>
    <message>
        <source>It is JSON but not glTF, which has the key &quot;asset&quot;.</source>
        <translation>它是 JSON，但不是 glTF；glTF 应有 &quot;asset&quot; 键。</translation>
    </message>
    <message>
        <source>It is glTF %1, and FrameLens reads glTF 2.</source>
        <translation>它是 glTF %1，而 FrameLens 读取的是 glTF 2。</translation>
    </message>
    <message>
        <source>It is cut short: it has %1 bytes of %2.</source>
        <translation>它被截断：应有 %2 字节，实有 %1 字节。</translation>
    </message>
    <message>
        <source>The chunk at byte %1 reaches past the end of the file.</source>
        <translation>位于字节 %1 的数据块超出了文件末尾。</translation>
    </message>
    <message>
        <source>Its first chunk is not JSON.</source>
        <translation>它的第一个数据块不是 JSON。</translation>
    </message>
    <message>
        <source>It requires the extension %1, which FrameLens does not read.</source>
        <translation>它需要扩展 %1，而 FrameLens 不支持读取该扩展。</translation>
    </message>
    <message>
        <source>The extension %1 is ignored.</source>
        <translation>已忽略扩展 %1。</translation>
    </message>
    <message>
        <source>It has more than %1 %2.</source>
        <translation>它的 %2 超过 %1 个。</translation>
    </message>
    <message>
        <source>The index %1 is out of range: &quot;%2&quot; has %3 items.</source>
        <translation>索引 %1 越界：“%2”只有 %3 项。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a file beside the model. FrameLens fetches nothing.</source>
        <translation>“%1”不是模型旁的文件。FrameLens 不会下载任何内容。</translation>
    </message>
    <message>
        <source>The file &quot;%1&quot; is missing. It should be beside the model.</source>
        <translation>缺少文件“%1”。它应放在模型旁。</translation>
    </message>
    <message>
        <source>The buffer has no &quot;uri&quot;, and the file has no binary chunk for it.</source>
        <translation>该缓冲区没有 &quot;uri&quot;，文件中也没有对应的二进制数据块。</translation>
    </message>
    <message>
        <source>The buffer is cut short: it has %1 bytes of %2.</source>
        <translation>缓冲区被截断：应有 %2 字节，实有 %1 字节。</translation>
    </message>
    <message>
        <source>It reaches to byte %1 of a buffer of %2.</source>
        <translation>它延伸到字节 %1，而缓冲区只有 %2 字节。</translation>
    </message>
    <message>
        <source>mode</source>
        <translation>模式</translation>
    </message>
    <message>
        <source>filter</source>
        <translation>过滤器</translation>
    </message>
    <message>
        <source>Its count, stride, mode and filter do not go together.</source>
        <translation>它的 count、stride、mode 和 filter 互不匹配。</translation>
    </message>
    <message>
        <source>Unpacked, the model would pass the limit of %1 MiB.</source>
        <translation>解压后，模型将超过 %1 MiB 的上限。</translation>
    </message>
    <message>
        <source>Further warnings are left out.</source>
        <translation>其余警告已省略。</translation>
    </message>
    <message>
        <source>%1, at %2: %3</source>
        <translation>%1，位于 %2：%3</translation>
    </message>
    <message>
        <source>%1 numbers in [ ] are expected for &quot;%2&quot;.</source>
        <translation>“%2”应为 [ ] 中的 %1 个数。</translation>
    </message>
    <message>
        <source>Image %1 is left out. %2</source>
        <translation>已略过图像 %1。%2</translation>
    </message>
    <message>
        <source>Texture %1 is left out: it has no PNG, JPEG or WebP picture.</source>
        <translation>已略过纹理 %1：它没有 PNG、JPEG 或 WebP 图片。</translation>
    </message>
    <message>
        <source>It has %1 elements, and the primitive has %2 vertices.</source>
        <translation>它有 %1 个元素，而图元有 %2 个顶点。</translation>
    </message>
    <message>
        <source>The index %1 is out of range: the primitive has %2 vertices.</source>
        <translation>索引 %1 越界：图元只有 %2 个顶点。</translation>
    </message>
    <message>
        <source>The index %1 is out of range: the skin has %2 joints.</source>
        <translation>索引 %1 越界：蒙皮只有 %2 根骨骼。</translation>
    </message>
    <message>
        <source>Points and lines are not drawn: the engine draws triangles.</source>
        <translation>不绘制点和线：引擎只绘制三角形。</translation>
    </message>
    <message>
        <source>It is nested more than %1 levels deep.</source>
        <translation>它的嵌套超过 %1 层。</translation>
    </message>
    <message>
        <source>With its parents&apos; transforms, its own has a number over a billion.</source>
        <translation>计入各父级的变换后，它的变换中有数值超过十亿。</translation>
    </message>
    <message>
        <source>Its parents form a cycle.</source>
        <translation>它的父级构成循环。</translation>
    </message>
    <message>
        <source>Node %1 is a child of both node %2 and node %3, so the nodes form a cycle or are no tree.</source>
        <translation>节点 %1 同时是节点 %2 和节点 %3 的子级，因此这些节点构成循环或不是树。</translation>
    </message>
    <message>
        <source>A skin needs at least one joint.</source>
        <translation>蒙皮至少需要一根骨骼。</translation>
    </message>
    <message>
        <source>It has %1 joints and only %2 inverse bind matrices.</source>
        <translation>它有 %1 根骨骼，却只有 %2 个逆绑定矩阵。</translation>
    </message>
    <message>
        <source>A sampler needs at least one time, and its times must not fall.</source>
        <translation>采样器至少需要一个时间点，且时间不得递减。</translation>
    </message>
    <message>
        <source>interpolation</source>
        <translation>插值方式</translation>
    </message>
    <message>
        <source>It has %1 values, and its %2 times need %3.</source>
        <translation>它有 %1 个值，而它的 %2 个时间点需要 %3 个。</translation>
    </message>
    <message>
        <source>It is not a PNG, JPEG or WebP picture.</source>
        <translation>它不是 PNG、JPEG 或 WebP 图片。</translation>
    </message>
    <message>
        <source>It is more than %1 pixels wide or high.</source>
        <translation>它的宽或高超过 %1 像素。</translation>
    </message>
    <message>
        <source>The picture is damaged.</source>
        <translation>图片已损坏。</translation>
    </message>
    <message>
        <source>FrameLens has no such CVar.</source>
        <translation>FrameLens 没有该 CVar。</translation>
    </message>
    <message>
        <source>It has more than %1 lines.</source>
        <translation>它超过 %1 行。</translation>
    </message>
    <message>
        <source>%1, line %2: %3</source>
        <translation>%1，第 %2 行：%3</translation>
    </message>
    <message>
        <source>A section&apos;s name in [ ] is expected here, as in [SystemSettings].</source>
        <translation>此处应为 [ ] 中的节名，例如 [SystemSettings]。</translation>
    </message>
    <message>
        <source>The scalability level is 0, 1, 2, 3 or Cine, not &quot;%1&quot;.</source>
        <translation>可扩展性级别应为 0、1、2、3 或 Cine，不能是“%1”。</translation>
    </message>
    <message>
        <source>device profile</source>
        <translation>设备描述</translation>
    </message>
    <message>
        <source>Set by %1.</source>
        <translation>由 %1 设置。</translation>
    </message>
    <message>
        <source>It is held at %1 by %2, a stronger source.</source>
        <translation>它被优先级更高的来源 %2 固定为 %1。</translation>
    </message>
    <message>
        <source>Line %1 of %2 sets it to %3, as %4.</source>
        <translation>%2 的第 %1 行将它设为 %3，来源为 %4。</translation>
    </message>
    <message>
        <source>An object in { } is expected for &quot;%1&quot;.</source>
        <translation>“%1”应为 { } 中的对象。</translation>
    </message>
    <message>
        <source>The key &quot;%1&quot; is missing.</source>
        <translation>缺少键“%1”。</translation>
    </message>
    <message>
        <source>A list in [ ] is expected for &quot;%1&quot;.</source>
        <translation>“%1”应为 [ ] 中的列表。</translation>
    </message>
    <message>
        <source>key</source>
        <translation>键</translation>
    </message>
    <message>
        <source>Two numbers are expected here, not %1.</source>
        <translation>此处应为两个数，而不是 %1 个。</translation>
    </message>
    <message>
        <source>true or false is expected for &quot;%1&quot;.</source>
        <translation>“%1”应为 true 或 false。</translation>
    </message>
    <message>
        <source>Text in quotes is expected for &quot;%1&quot;.</source>
        <translation>“%1”应为带引号的文本。</translation>
    </message>
    <message>
        <source>A name cannot be empty or have a &quot;/&quot; in it, as &quot;%1&quot; does.</source>
        <translation>名称不能为空或含有“/”，“%1”不符合要求。</translation>
    </message>
    <message>
        <source>A number is expected for &quot;%1&quot;.</source>
        <translation>“%1”应为数值。</translation>
    </message>
    <message>
        <source>%1 must be from %2 to %3, not %4.</source>
        <translation>%1 必须在 %2 到 %3 之间，不能是 %4。</translation>
    </message>
    <message>
        <source>%1 must be a whole number, not %2.</source>
        <translation>%1 必须是整数，不能是 %2。</translation>
    </message>
    <message>
        <source>Three numbers in [ ] are expected for &quot;%1&quot;.</source>
        <translation>“%1”应为 [ ] 中的三个数。</translation>
    </message>
    <message>
        <source>The key &quot;%1&quot; is given twice.</source>
        <translation>键“%1”出现了两次。</translation>
    </message>
    <message>
        <source>It is not valid JSON: %1.</source>
        <translation>它不是有效的 JSON：%1。</translation>
    </message>
    <message>
        <source>Its scene has no meshes.</source>
        <translation>它的场景中没有网格体。</translation>
    </message>
    <message>
        <source>There is not enough memory to read it.</source>
        <translation>内存不足，无法读取。</translation>
    </message>
    <message>
        <source>It has no clip %1: it has %2, which count from 0.</source>
        <translation>它没有动画序列 %1：共有 %2 个，从 0 开始编号。</translation>
    </message>
    <message>
        <source>%1: It cannot be written: %2.</source>
        <translation>%1：无法写入：%2。</translation>
    </message>
    <message>
        <source>%1 What was written before that is in %2.</source>
        <translation>%1此前已写入的内容在 %2 中。</translation>
    </message>
    <message>
        <source>import</source>
        <translation>导入项</translation>
    </message>
    <message>
        <source>The id %1 is used twice.</source>
        <translation>id %1 被重复使用。</translation>
    </message>
    <message>
        <source>earlier component</source>
        <translation>在先组件</translation>
    </message>
    <message>
        <source>A variation has either &quot;range&quot; or &quot;oneOf&quot;.</source>
        <translation>变化项须有 &quot;range&quot; 或 &quot;oneOf&quot; 之一。</translation>
    </message>
    <message>
        <source>layout</source>
        <translation>布局</translation>
    </message>
    <message>
        <source>action</source>
        <translation>动作</translation>
    </message>
    <message>
        <source>section</source>
        <translation>片段</translation>
    </message>
    <message>
        <source>game phase</source>
        <translation>游戏阶段</translation>
    </message>
    <message>
        <source>property of %1</source>
        <translation>%1 属性</translation>
    </message>
    <message>
        <source>node</source>
        <translation>节点</translation>
    </message>
    <message>
        <source>state</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>node type</source>
        <translation>节点类型</translation>
    </message>
    <message>
        <source>A graph has at most %1 variables.</source>
        <translation>图表最多有 %1 个变量。</translation>
    </message>
    <message>
        <source>The name &quot;%1&quot; is used twice.</source>
        <translation>名称“%1”被重复使用。</translation>
    </message>
    <message>
        <source>A colour is written as &quot;#rrggbb&quot;, not &quot;%1&quot;.</source>
        <translation>颜色应写作 &quot;#rrggbb&quot;，不能是“%1”。</translation>
    </message>
    <message>
        <source>shape</source>
        <translation>形状</translation>
    </message>
    <message>
        <source>Only a rigid mesh can be virtualised, and %1 is deformed.</source>
        <translation>只有刚性网格体可以虚拟化，而 %1 会变形。</translation>
    </message>
    <message>
        <source>A mesh with &quot;waves&quot; is made of &quot;parts&quot;, and has no &quot;lods&quot;.</source>
        <translation>带 &quot;waves&quot; 的网格体须由 &quot;parts&quot; 构成，且不能有 &quot;lods&quot;。</translation>
    </message>
    <message>
        <source>A mesh has either &quot;parts&quot; or &quot;humanoid&quot;, not both.</source>
        <translation>网格体须有 &quot;parts&quot; 或 &quot;humanoid&quot; 之一，不能两者兼有。</translation>
    </message>
    <message>
        <source>A step has one of the keys task, loop, work, launch, cancel, revive, expedite or wait.</source>
        <translation>步骤须有以下键之一：task、loop、work、launch、cancel、revive、expedite 或 wait。</translation>
    </message>
    <message>
        <source>A name cannot be empty.</source>
        <translation>名称不能为空。</translation>
    </message>
    <message>
        <source>earlier task</source>
        <translation>在先任务</translation>
    </message>
    <message>
        <source>loop flag</source>
        <translation>循环标志</translation>
    </message>
    <message>
        <source>kind of task</source>
        <translation>任务种类</translation>
    </message>
    <message>
        <source>target</source>
        <translation>目标</translation>
    </message>
    <message>
        <source>priority</source>
        <translation>优先级</translation>
    </message>
    <message>
        <source>It is JSON but not a scene, which starts with {&quot;flscene&quot;: %1.</source>
        <translation>它是 JSON，但不是场景；场景应以 {&quot;flscene&quot;: %1 开头。</translation>
    </message>
    <message>
        <source>It is in version %1 of the scene format, and this FrameLens reads up to version %2.</source>
        <translation>它的场景格式为版本 %1，而此 FrameLens 最高可读取版本 %2。</translation>
    </message>
    <message>
        <source>use</source>
        <translation>用途</translation>
    </message>
    <message>
        <source>demo</source>
        <translation>演示</translation>
    </message>
    <message>
        <source>%1: %2 For the demo, write demo:%3.</source>
        <translation>%1：%2要打开演示，请写 demo:%3。</translation>
    </message>
    <message>
        <source>%1: The scene would be larger than the limit of %2 MiB, and could not be opened again.</source>
        <translation>%1：场景将超过 %2 MiB 的上限，无法再次打开。</translation>
    </message>
    <message>
        <source>The scene could not be opened again as it would be written. %1</source>
        <translation>场景若这样写出，将无法再次打开。%1</translation>
    </message>
    <message>
        <source>It is not text: it has zero bytes. UTF-16 files need a byte order mark.</source>
        <translation>它不是文本：其中含有值为零的字节。UTF-16 文件需要字节顺序标记。</translation>
    </message>
    <message>
        <source>It is a folder, not a file.</source>
        <translation>它是文件夹，不是文件。</translation>
    </message>
    <message>
        <source>It is larger than the limit of %1 MiB.</source>
        <translation>它超过了 %1 MiB 的上限。</translation>
    </message>
    <message>
        <source>The expression &quot;%1&quot; ends too early.</source>
        <translation>表达式“%1”过早结束。</translation>
    </message>
    <message>
        <source>The expression &quot;%1&quot; cannot be read from &quot;%2&quot; on.</source>
        <translation>表达式“%1”从“%2”起无法解析。</translation>
    </message>
    <message>
        <source>An expression may have at most %1 terms.</source>
        <translation>表达式最多可有 %1 项。</translation>
    </message>
    <message>
        <source>variable</source>
        <translation>变量</translation>
    </message>
    <message>
        <source>The line &quot;%1&quot; is not of the form &quot;variable = expression&quot;.</source>
        <translation>“%1”这一行不符合“变量 = 表达式”的形式。</translation>
    </message>
    <message>
        <source>A name may not be empty, or have a &quot;/&quot; in it.</source>
        <translation>名称不能为空，也不能含有“/”。</translation>
    </message>
    <message>
        <source>local space</source>
        <translation>局部空间</translation>
    </message>
    <message>
        <source>component space</source>
        <translation>组件空间</translation>
    </message>
    <message>
        <source>A graph has from 1 to %1 nodes, and at most as many variables and lines of script.</source>
        <translation>图表须有 1 到 %1 个节点，变量数和脚本行数也不得超过该上限。</translation>
    </message>
    <message>
        <source>class</source>
        <translation>类</translation>
    </message>
    <message>
        <source>pin of %1</source>
        <translation>%1 引脚</translation>
    </message>
    <message>
        <source>A graph has at most one input pose. Save it, and use it as often as you like.</source>
        <translation>图表最多有一个输入姿势。将它保存后，即可随意多次使用。</translation>
    </message>
    <message>
        <source>Only a state machine has states and transitions.</source>
        <translation>只有状态机才有状态和过渡。</translation>
    </message>
    <message>
        <source>A state machine has at most %1 states, and as many transitions.</source>
        <translation>状态机最多有 %1 个状态，过渡数的上限相同。</translation>
    </message>
    <message>
        <source>A transition goes from one of the machine&apos;s states to another.</source>
        <translation>过渡须从该状态机的一个状态通向另一个状态。</translation>
    </message>
    <message>
        <source>Only a blend space has samples, and at most %1.</source>
        <translation>只有混合空间才有样本，且最多 %1 个。</translation>
    </message>
    <message>
        <source>The sample &quot;%1&quot; is in the same place as an earlier one.</source>
        <translation>样本“%1”与之前的某个样本位置相同。</translation>
    </message>
    <message>
        <source>Linking &quot;%1&quot; here would make &quot;%2&quot; run inside itself.</source>
        <translation>在此链接“%1”会使“%2”在自身内部运行。</translation>
    </message>
    <message>
        <source>A UseCachedPose reads a SaveCachedPose, and no other node does. This one reads &quot;%1&quot;.</source>
        <translation>UseCachedPose 须读取 SaveCachedPose，其他节点都不能读取它。此节点读取的是“%1”。</translation>
    </message>
    <message>
        <source>It takes a pose in %1, but &quot;%2&quot; gives one in %3. Put a %4 between them.</source>
        <translation>它需要%1的姿势，但“%2”给出的是%3的姿势。请在两者之间放一个 %4。</translation>
    </message>
    <message>
        <source>The pose of &quot;%1&quot; is used twice. A node has one play position, so share it through a SaveCachedPose.</source>
        <translation>“%1”的姿势被使用了两次。一个节点只有一个播放位置，请通过 SaveCachedPose 共享。</translation>
    </message>
    <message>
        <source>The first node gives the final pose, in local space.</source>
        <translation>第一个节点须给出局部空间的最终姿势。</translation>
    </message>
    <message>
        <source>The node &quot;%1&quot; has %2 inputs, and takes %3.</source>
        <translation>节点“%1”有 %2 个输入，但只接受 %3 个。</translation>
    </message>
    <message>
        <source>The node &quot;%1&quot; reads a node that does not exist.</source>
        <translation>节点“%1”读取了不存在的节点。</translation>
    </message>
    <message>
        <source>It reads &quot;%1&quot;, which needs its own pose: that is a cycle.</source>
        <translation>它读取“%1”，而后者又需要它的姿势：这构成了循环。</translation>
    </message>
    <message>
        <source>bone</source>
        <translation>骨骼</translation>
    </message>
    <message>
        <source>%1 was given a value of the wrong type.</source>
        <translation>赋给 %1 的值类型有误。</translation>
    </message>
    <message>
        <source>choice for %1</source>
        <translation>%1 选项</translation>
    </message>
    <message>
        <source>Select an actor to scatter copies of.</source>
        <translation>请选择要散布副本的 Actor。</translation>
    </message>
    <message>
        <source>The scene has no such object.</source>
        <translation>场景中没有该对象。</translation>
    </message>
    <message>
        <source>%1 takes its name from its scatter rule. Rename the rule, or duplicate the actor.</source>
        <translation>%1 的名称来自其散布规则。请重命名该规则，或复制该 Actor。</translation>
    </message>
    <message>
        <source>The name &quot;%1&quot; is taken.</source>
        <translation>名称“%1”已被占用。</translation>
    </message>
    <message>
        <source>%1 cannot be attached to itself, or to something that hangs from it.</source>
        <translation>%1 不能附加到自身或自己的子级上。</translation>
    </message>
    <message>
        <source>%1 is a component, and can hang only from another of its own actor.</source>
        <translation>%1 是组件，只能附加到同一 Actor 的其他组件上。</translation>
    </message>
    <message>
        <source>A scatter rule places its own actors. It cannot be attached, and only its actors can be attached to.</source>
        <translation>散布规则自行放置其 Actor。它不能附加到别处，也只有它的 Actor 能作为附加目标。</translation>
    </message>
    <message>
        <source>Select an instanced primitive.</source>
        <translation>请选择一个实例化图元。</translation>
    </message>
    <message>
        <source>Select static meshes, their actors, or a scatter rule.</source>
        <translation>请选择静态网格体、其 Actor 或散布规则。</translation>
    </message>
    <message>
        <source>%1 hangs from a bone, and so has no one place.</source>
        <translation>%1 附加在骨骼上，因此没有固定位置。</translation>
    </message>
    <message>
        <source>%1 is sheared by its parent&apos;s scale, and would lose its shape.</source>
        <translation>%1 因父级的缩放而发生切变，其形状将无法保留。</translation>
    </message>
    <message>
        <source>That would make more than %1 actors.</source>
        <translation>这将产生超过 %1 个 Actor。</translation>
    </message>
    <message>
        <source>actor</source>
        <translation>Actor</translation>
    </message>
    <message>
        <source>%1 has been deleted.</source>
        <translation>%1 已被删除。</translation>
    </message>
    <message>
        <source>The scale must be a number above 0, not %1.</source>
        <translation>规模必须是大于 0 的数，不能是 %1。</translation>
    </message>
    <message>
        <source>At scale %1 the scene would have more than %2 components.</source>
        <translation>规模为 %1 时，场景的组件将超过 %2 个。</translation>
    </message>
    <message>
        <source>The steps come to more than %1 tasks, loops and loop items.</source>
        <translation>这些步骤的任务、循环和循环项合计超过 %1 个。</translation>
    </message>
    <message>
        <source>The steps&apos; costs come to more than %1 microseconds.</source>
        <translation>这些步骤的开销合计超过 %1 微秒。</translation>
    </message>
    <message>
        <source>The nested task &quot;%1&quot; cannot be held, come after another, or be a return task.</source>
        <translation>嵌套任务“%1”不能被挂起、不能有前置任务，也不能是返回任务。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is a %2 task, which has no cost, loops or nested tasks.</source>
        <translation>“%1”是 %2 任务，不能有开销、循环或嵌套任务。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is a simple delegate, which is not given its completion event and so cannot nest tasks.</source>
        <translation>“%1”是简单委托，得不到自己的完成事件，因此不能嵌套任务。</translation>
    </message>
    <message>
        <source>The return task &quot;%1&quot; must target the game thread, which takes the steps.</source>
        <translation>返回任务“%1”必须以执行这些步骤的游戏线程为目标。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; targets the workers, which have no local queue.</source>
        <translation>“%1”以工作线程为目标，而工作线程没有本地队列。</translation>
    </message>
    <message>
        <source>The step names a task that has not been made yet.</source>
        <translation>该步骤指定了尚未创建的任务。</translation>
    </message>
    <message>
        <source>Cancelling &quot;%1&quot; would leave the game thread waiting for ever.</source>
        <translation>取消“%1”会使游戏线程永远等待。</translation>
    </message>
    <message>
        <source>The wait for &quot;%1&quot; would never end, because &quot;%2&quot; is still held.</source>
        <translation>对“%1”的等待永远不会结束，因为“%2”仍被挂起。</translation>
    </message>
    <message>
        <source>The wait for &quot;%1&quot; would never end: it blocks the game thread, which &quot;%2&quot; needs.</source>
        <translation>对“%1”的等待永远不会结束：它阻塞了“%2”所需的游戏线程。</translation>
    </message>
    <message>
        <source>%1 has no triangles of its own to virtualise.</source>
        <translation>%1 自身没有可虚拟化的三角形。</translation>
    </message>
    <message>
        <source>Gives its batches once, and is drawn from the cache.</source>
        <translation>只给出一次批次，之后从缓存绘制。</translation>
    </message>
    <message>
        <source>Holds a pose, and is asked for its batches every frame.</source>
        <translation>持有姿势，每帧都被请求批次。</translation>
    </message>
    <message>
        <source>Gives one batch for many instances of a mesh.</source>
        <translation>为一个网格体的多个实例给出一个批次。</translation>
    </message>
    <message>
        <source>Builds its vertices again every time that it is asked for its batches.</source>
        <translation>每次被请求批次时都重建其顶点。</translation>
    </message>
    <message>
        <source>depends on timing</source>
        <translation>取决于时序</translation>
    </message>
    <message>
        <source>The first camera in frame %1. Outlines show through what hides them.</source>
        <translation>第 %1 帧的第一个相机。轮廓会透过遮挡物显示。</translation>
    </message>
    <message>
        <source>From above. The blue wedge is the camera.</source>
        <translation>俯视图。蓝色楔形是相机。</translation>
    </message>
    <message>
        <source>Counts</source>
        <translation>计数</translation>
    </message>
    <message>
        <source>Times, which are FrameLens&apos;s own</source>
        <translation>耗时（FrameLens 自身的）</translation>
    </message>
    <message>
        <source>What to do</source>
        <translation>处理建议</translation>
    </message>
    <message>
        <source>Where</source>
        <translation>位置</translation>
    </message>
    <message>
        <source>Frame %1.</source>
        <translation>第 %1 帧。</translation>
    </message>
    <message>
        <source>Frame %1: %2.</source>
        <translation>第 %1 帧：%2。</translation>
    </message>
    <message>
        <source>The time of each frame, with frame %1 marked.</source>
        <translation>各帧的耗时，已标出第 %1 帧。</translation>
    </message>
    <message>
        <source>Times</source>
        <translation>耗时</translation>
    </message>
    <message>
        <source>Milliseconds in a frame, summed over threads: the median, with the quartiles in brackets.</source>
        <translation>每帧的毫秒数，各线程合计：显示中位数，括号内为四分位数。</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>种类</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>之前</translation>
    </message>
    <message>
        <source>After</source>
        <translation>之后</translation>
    </message>
    <message>
        <source>Difference</source>
        <translation>差值</translation>
    </message>
    <message>
        <source>Conclusion</source>
        <translation>结论</translation>
    </message>
    <message>
        <source>Counters that changed</source>
        <translation>有变化的计数器</translation>
    </message>
    <message>
        <source>%1 (depends on timing)</source>
        <translation>%1（取决于时序）</translation>
    </message>
    <message>
        <source>Frame %1</source>
        <translation>第 %1 帧</translation>
    </message>
    <message>
        <source>Both timelines, from the frame&apos;s start. Waits and FrameLens&apos;s own bookkeeping are grey.</source>
        <translation>两条时间轴均从帧开始处算起。等待和 FrameLens 自身的记录开销显示为灰色。</translation>
    </message>
    <message>
        <source>Before: %1</source>
        <translation>之前：%1</translation>
    </message>
    <message>
        <source>After: %1</source>
        <translation>之后：%1</translation>
    </message>
    <message>
        <source>Outlined: primitives whose verdict differs in this frame, of which there are %1.</source>
        <translation>带轮廓的是本帧中判定不同的图元，共 %1 个。</translation>
    </message>
    <message>
        <source>Primitives whose verdict changed</source>
        <translation>判定有变化的图元</translation>
    </message>
    <message>
        <source>Primitive</source>
        <translation>图元</translation>
    </message>
    <message>
        <source>First change</source>
        <translation>首次变化</translation>
    </message>
    <message>
        <source>From frame</source>
        <translation>起始帧</translation>
    </message>
    <message>
        <source>Frames</source>
        <translation>帧数</translation>
    </message>
    <message>
        <source>The CSV export has the other %1.</source>
        <translation>其余 %1 项见导出的 CSV。</translation>
    </message>
    <message>
        <source>Findings in %1</source>
        <translation>%1 的诊断</translation>
    </message>
    <message>
        <source>Nothing worth fixing was found.</source>
        <translation>未发现值得修复的问题。</translation>
    </message>
    <message>
        <source>Finding</source>
        <translation>诊断</translation>
    </message>
    <message>
        <source>Summary</source>
        <translation>摘要</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation>%1. %2</translation>
    </message>
    <message>
        <source>The time of each frame.</source>
        <translation>各帧的耗时。</translation>
    </message>
    <message>
        <source>Comparison of %1</source>
        <translation>%1 的对比</translation>
    </message>
    <message>
        <source>Sweep of %1 in %2</source>
        <translation>%2 中 %1 的参数扫描</translation>
    </message>
    <message>
        <source>Frame, ms</source>
        <translation>帧（ms）</translation>
    </message>
    <message>
        <source>Game, ms</source>
        <translation>游戏（ms）</translation>
    </message>
    <message>
        <source>Render, ms</source>
        <translation>渲染（ms）</translation>
    </message>
    <message>
        <source>RHI, ms</source>
        <translation>RHI（ms）</translation>
    </message>
    <message>
        <source>Visible primitives</source>
        <translation>可见图元</translation>
    </message>
    <message>
        <source>Made by FrameLens. Its engine follows Unreal Engine&apos;s mechanisms; its times are its own.</source>
        <translation>由 FrameLens 生成。其引擎遵循 Unreal Engine 的机制，但耗时是它自身的。</translation>
    </message>
    <message>
        <source>Made by FrameLens.</source>
        <translation>由 FrameLens 生成。</translation>
    </message>
    <message>
        <source>Known waits</source>
        <translation>已知等待</translation>
    </message>
    <message>
        <source>Timer</source>
        <translation>计时器</translation>
    </message>
    <message>
        <source>Before, ms</source>
        <translation>之前（ms）</translation>
    </message>
    <message>
        <source>After, ms</source>
        <translation>之后（ms）</translation>
    </message>
    <message>
        <source>Difference, ms</source>
        <translation>差值（ms）</translation>
    </message>
    <message>
        <source>In itself, ms</source>
        <translation>独占（ms）</translation>
    </message>
    <message>
        <source>It is not a trace. The JSON object at %1 was expected to have an array &quot;traceEvents&quot;. If it is a scene or a model, its name must end in .flscene or .gltf.</source>
        <translation>它不是追踪文件。位于%1的 JSON 对象应含有数组 &quot;traceEvents&quot;。如果它是场景或模型，文件名必须以 .flscene 或 .gltf 结尾。</translation>
    </message>
    <message>
        <source>It is not a trace, or is an empty one. Events such as {&quot;ph&quot;: &quot;X&quot;, &quot;ts&quot;: 0, &quot;dur&quot;: 1} were expected at %1.</source>
        <translation>它不是追踪文件，或是空的追踪文件。%1处应有形如 {&quot;ph&quot;: &quot;X&quot;, &quot;ts&quot;: 0, &quot;dur&quot;: 1} 的事件。</translation>
    </message>
    <message>
        <source>It is not valid JSON, at or just after %1. Chrome trace JSON was expected.</source>
        <translation>它不是有效的 JSON，错误位于%1或紧随其后。应为 Chrome 追踪 JSON。</translation>
    </message>
    <message>
        <source>The file is cut short. It was read up to its last whole event, which ends at %1.</source>
        <translation>文件被截断。已读取到最后一个完整事件，该事件结束于%1。</translation>
    </message>
    <message>
        <source>What follows the array of events, from %1, was not read.</source>
        <translation>事件数组之后的内容（从%1起）未被读取。</translation>
    </message>
    <message>
        <source>span or instant</source>
        <translation>区间或瞬时事件</translation>
    </message>
    <message>
        <source>No span or instant is named %1, so it marks no frames.</source>
        <translation>没有名为 %1 的区间或瞬时事件，因此它标记不出任何帧。</translation>
    </message>
    <message>
        <source>%1 would mark more than the limit of %2 frames.</source>
        <translation>%1 标记出的帧将超过 %2 帧的上限。</translation>
    </message>
    <message>
        <source>%1 has a count of 0, so it marks no frames.</source>
        <translation>%1 的计数为 0，因此它标记不出任何帧。</translation>
    </message>
    <message>
        <source>%1 has no %2, and nothing else in it recurs like a frame.</source>
        <translation>%1 中没有 %2，也没有其他像帧一样重复出现的内容。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; (%2 times)</source>
        <translation>“%1”（%2 次）</translation>
    </message>
    <message>
        <source>%1 has no frame marker yet. Likely ones: %2.</source>
        <translation>%1 还没有帧标记。可能的候选：%2。</translation>
    </message>
    <message>
        <source>No row after the header on line %1 has a name and numbers for its times.</source>
        <translation>第 %1 行的表头之后，没有任何一行同时含有名称和时间数值。</translation>
    </message>
    <message>
        <source>It has ids in place of names. The names were taken from %1.</source>
        <translation>它用 id 代替了名称。名称取自 %1。</translation>
    </message>
    <message>
        <source>It has ids in place of names, and no table of them with &quot;%1&quot; in its name is beside it.</source>
        <translation>它用 id 代替了名称，而旁边没有文件名含“%1”的名称表。</translation>
    </message>
    <message>
        <source>It is a table of names, with no times. Open the timing events that were exported with it.</source>
        <translation>它是名称表，不含时间。请打开与它一起导出的计时事件。</translation>
    </message>
    <message>
        <source>an entry that is empty, or has no type (ph)</source>
        <translation>为空或没有类型（ph）的条目</translation>
    </message>
    <message>
        <source>an event with no usable time (ts)</source>
        <translation>没有可用时间（ts）的事件</translation>
    </message>
    <message>
        <source>a span whose duration is negative or not a number</source>
        <translation>时长为负或不是数值的区间</translation>
    </message>
    <message>
        <source>a row with a missing or unreadable value</source>
        <translation>有值缺失或无法读取的行</translation>
    </message>
    <message>
        <source>an end with no beginning</source>
        <translation>没有对应开始的结束事件</translation>
    </message>
    <message>
        <source>an async end with no beginning</source>
        <translation>没有对应开始的异步结束事件</translation>
    </message>
    <message>
        <source>one end of a flow without the other</source>
        <translation>只有一端的流</translation>
    </message>
    <message>
        <source>a counter event with no number</source>
        <translation>没有数值的计数器事件</translation>
    </message>
    <message>
        <source>an async or overlapping span beyond the limit of rows</source>
        <translation>超出行数上限的异步或重叠区间</translation>
    </message>
    <message>
        <source>a span that overlaps another by a microsecond or less, trimmed to fit</source>
        <translation>与另一区间重叠不超过一微秒的区间，已裁齐</translation>
    </message>
    <message>
        <source>a span that overlaps another without nesting, shown in a lane of its own</source>
        <translation>与另一区间重叠但不嵌套的区间，显示在单独的泳道中</translation>
    </message>
    <message>
        <source>a flow whose id another had open, tied to the latest start</source>
        <translation>id 正被另一个流占用的流，已关联到最近的起点</translation>
    </message>
    <message>
        <source>an event of type %1, which is not shown</source>
        <translation>类型为 %1 的事件，不予显示</translation>
    </message>
    <message>
        <source>It has more than the limit of %1 events. Export a shorter range.</source>
        <translation>它的事件超过了 %1 个的上限。请导出更短的范围。</translation>
    </message>
    <message>
        <source>It has more than the limit of %1 threads.</source>
        <translation>它的线程超过了 %1 个的上限。</translation>
    </message>
    <message>
        <source>It has more than the limit of %1 counters.</source>
        <translation>它的计数器超过了 %1 个的上限。</translation>
    </message>
    <message>
        <source>The spans of %1 are nested more deeply than the limit of %2. Beginnings may lack their ends.</source>
        <translation>%1 的区间嵌套深度超过了上限 %2。可能有开始事件缺少对应的结束事件。</translation>
    </message>
    <message>
        <source>The mean frame takes %1 ms in %2, against %3 ms in %4: %5.</source>
        <translation>平均帧耗时在 %2 中为 %1 ms，在 %4 中为 %3 ms：%5。</translation>
    </message>
    <message>
        <source>Times are inclusive means, summed over threads, of %1 frames marked by %2 and of %3 marked by %4.</source>
        <translation>耗时为各线程合计的平均包含时间，分别取自由 %2 标记的 %1 帧和由 %4 标记的 %3 帧。</translation>
    </message>
    <message>
        <source>%1 Totals do not show how frames vary, so there is no interval. The runs may also differ in what was played.</source>
        <translation>%1总计值无法体现各帧的波动，因此没有置信区间。两次运行的游玩内容也可能不同。</translation>
    </message>
    <message>
        <source>%1 The intervals cover how frames vary within each run, but not how runs vary.</source>
        <translation>%1置信区间涵盖每次运行内各帧的波动，但不涵盖各次运行之间的波动。</translation>
    </message>
    <message>
        <source>Chrome trace JSON</source>
        <translation>Chrome 追踪 JSON</translation>
    </message>
    <message>
        <source>Unreal Insights timing events</source>
        <translation>Unreal Insights 计时事件</translation>
    </message>
    <message>
        <source>Unreal Insights timer statistics</source>
        <translation>Unreal Insights 计时器统计</translation>
    </message>
    <message>
        <source>Tracy zones</source>
        <translation>Tracy 区段</translation>
    </message>
    <message>
        <source>Tracy zone statistics</source>
        <translation>Tracy 区段统计</translation>
    </message>
    <message>
        <source>Skipped: %1 × %2</source>
        <translation>已跳过：%1 × %2</translation>
    </message>
    <message>
        <source>Mended: %1 × %2</source>
        <translation>已修补：%1 × %2</translation>
    </message>
    <message>
        <source>%1, the first on line %2.</source>
        <translation>%1，首次出现在第 %2 行。</translation>
    </message>
    <message>
        <source>%1.</source>
        <translation>%1。</translation>
    </message>
    <message>
        <source>Timers: %1. It has totals, and no events.</source>
        <translation>计时器：%1。它只有总计值，没有事件。</translation>
    </message>
    <message>
        <source>Spans: %1. Threads: %2. Flows: %3. Instants: %4. Async spans: %5. Counters: %6. Length: %7.</source>
        <translation>区间：%1。线程：%2。流：%3。瞬时事件：%4。异步区间：%5。计数器：%6。时长：%7。</translation>
    </message>
    <message>
        <source>%1 %2 shows it.</source>
        <translation>%1可在 %2 中查看。</translation>
    </message>
    <message>
        <source>%1 CVars: %2. %3 shows it.</source>
        <translation>%1相关 CVar：%2。可在 %3 中查看。</translation>
    </message>
    <message>
        <source>The thread may have been in code with no spans, or not running at all.</source>
        <translation>该线程可能在运行没有区间的代码，也可能根本没有运行。</translation>
    </message>
    <message>
        <source>%1 takes %2 a frame in itself, over all threads. The mean frame is %3.</source>
        <translation>所有线程合计，%1 自身每帧耗时 %2。平均帧耗时为 %3。</translation>
    </message>
    <message>
        <source>%1 takes %2 a frame with what it calls, over all threads. The mean frame is %3.</source>
        <translation>所有线程合计，%1 连同其调用的内容每帧耗时 %2。平均帧耗时为 %3。</translation>
    </message>
    <message>
        <source>Frame %1 took %2, and the median frame %3.</source>
        <translation>第 %1 帧耗时 %2，而中位数帧为 %3。</translation>
    </message>
    <message>
        <source>%1 The wait %2 took %3 longer than in the median frame.</source>
        <translation>%1等待 %2 比在中位数帧中多耗时 %3。</translation>
    </message>
    <message>
        <source>%1 %2 took %3 longer than in the median frame.</source>
        <translation>%1其中 %2 比在中位数帧中多耗时 %3。</translation>
    </message>
    <message>
        <source>%1 No span accounts for the difference.</source>
        <translation>%1没有区间能解释这一差异。</translation>
    </message>
    <message>
        <source>Smaller hitches that are not listed: %1.</source>
        <translation>未列出的较小卡顿：%1。</translation>
    </message>
    <message>
        <source>timer or counter in this trace</source>
        <translation>计时器或计数器（在此追踪文件中）</translation>
    </message>
    <message>
        <source>It is a gzip file that is cut short at byte %1.</source>
        <translation>它是 gzip 文件，但在字节 %1 处被截断。</translation>
    </message>
    <message>
        <source>It is a gzip file that is damaged near byte %1.</source>
        <translation>它是 gzip 文件，但在字节 %1 附近损坏。</translation>
    </message>
    <message>
        <source>line %1, column %2</source>
        <translation>第 %1 行第 %2 列</translation>
    </message>
    <message>
        <source>Lamp</source>
        <translation>指示灯</translation>
    </message>
    <message>
        <source>The state in which it is shown.</source>
        <translation>它在哪个状态下显示。</translation>
    </message>
    <message>
        <source>Camera</source>
        <translation>相机</translation>
    </message>
    <message>
        <source>Each active camera is a view, with verdicts of its own.</source>
        <translation>每个激活的相机都是一个视图，有各自的判定。</translation>
    </message>
    <message>
        <source>From the bottom edge to the top, in degrees.</source>
        <translation>从下边缘到上边缘的角度，单位为度。</translation>
    </message>
    <message>
        <source>Of the picture, in pixels.</source>
        <translation>画面的尺寸，单位为像素。</translation>
    </message>
    <message>
        <source>The distance to the near plane, in metres.</source>
        <translation>到近平面的距离，单位为米。</translation>
    </message>
    <message>
        <source>The distance to the far plane, in metres.</source>
        <translation>到远平面的距离，单位为米。</translation>
    </message>
    <message>
        <source>Flight</source>
        <translation>飞行</translation>
    </message>
    <message>
        <source>Flies through the keys below, and stays at the last. Setting it starts again.</source>
        <translation>依次飞过下方的关键帧，并停在最后一个。设置此项会重新开始。</translation>
    </message>
    <message>
        <source>One for each 6 frames, in metres from its authored position.</source>
        <translation>每 6 帧一个，相对于其初始设定位置，单位为米。</translation>
    </message>
    <message>
        <source>One for each position, in degrees.</source>
        <translation>每个位置一个，单位为度。</translation>
    </message>
    <message>
        <source>Whether it ticks at all.</source>
        <translation>是否执行 Tick。</translation>
    </message>
    <message>
        <source>The phase that it ticks in, unless a prerequisite ticks later.</source>
        <translation>它执行 Tick 的阶段，除非有前置 Tick 更晚执行。</translation>
    </message>
    <message>
        <source>Seconds between ticks; 0 is every frame.</source>
        <translation>两次 Tick 之间的秒数；0 表示每帧。</translation>
    </message>
    <message>
        <source>Components whose ticks must finish first.</source>
        <translation>必须先完成 Tick 的组件。</translation>
    </message>
    <message>
        <source>Ticks on a worker. Its moves then wait for the group&apos;s end.</source>
        <translation>在工作线程上 Tick。其移动会等到该 Tick 组结束时才执行。</translation>
    </message>
    <message>
        <source>End-of-frame update</source>
        <translation>帧末更新</translation>
    </message>
    <message>
        <source>Its transform and dynamic data must be sent from the game thread.</source>
        <translation>其变换和动态数据必须从游戏线程发送。</translation>
    </message>
    <message>
        <source>Its render state must be re-created on the game thread.</source>
        <translation>其渲染状态必须在游戏线程上重建。</translation>
    </message>
    <message>
        <source>It is never queued, so its proxy stays as it was made.</source>
        <translation>它从不入队，因此其代理保持创建时的状态。</translation>
    </message>
    <message>
        <source>A prototype: it has no proxy, and the flush skips it.</source>
        <translation>原型：没有代理，刷新时会跳过它。</translation>
    </message>
    <message>
        <source>Cull distances</source>
        <translation>剔除距离</translation>
    </message>
    <message>
        <source>Whether it limits anything.</source>
        <translation>是否启用限制。</translation>
    </message>
    <message>
        <source>Of the box, which is centred on its position, in metres.</source>
        <translation>盒体的尺寸，以其位置为中心，单位为米。</translation>
    </message>
    <message>
        <source>Pairs of a size and a distance, in metres. A primitive takes the pair nearest to its bounds&apos; diameter. A distance of 0 is no limit.</source>
        <translation>成对的尺寸和距离，单位为米。图元采用尺寸最接近其包围盒直径的一对。距离为 0 表示不限。</translation>
    </message>
    <message>
        <source>The positions of instances that are placed one by one.</source>
        <translation>逐个放置的实例的位置。</translation>
    </message>
    <message>
        <source>One for each of those, in degrees. The rest are not turned.</source>
        <translation>与这些实例一一对应，单位为度。其余实例不旋转。</translation>
    </message>
    <message>
        <source>One for each of those. The rest have a scale of 1.</source>
        <translation>与这些实例一一对应。其余实例的缩放为 1。</translation>
    </message>
    <message>
        <source>How many more stand at random in its area, each turned about Y.</source>
        <translation>在其区域内额外随机放置的实例数，每个都绕 Y 轴旋转。</translation>
    </message>
    <message>
        <source>The size of that area, which is centred on its position, in metres.</source>
        <translation>该区域的尺寸，以其位置为中心，单位为米。</translation>
    </message>
    <message>
        <source>Components of one actor that share it scatter alike.</source>
        <translation>同一 Actor 中此值相同的组件，散布结果也相同。</translation>
    </message>
    <message>
        <source>The share by which a scattered instance may be larger or smaller.</source>
        <translation>散布的实例可放大或缩小的比例。</translation>
    </message>
    <message>
        <source>Beyond this many metres an instance is culled; 0 is no limit.</source>
        <translation>超过此距离（米）的实例会被剔除；0 表示不限。</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>光源</translation>
    </message>
    <message>
        <source>Whether it is on.</source>
        <translation>是否开启。</translation>
    </message>
    <message>
        <source>How many metres in front of each camera get shadows; 0 is none.</source>
        <translation>每个相机前方多少米内有阴影；0 表示没有。</translation>
    </message>
    <message>
        <source>The corners of a closed path, in metres from the actor&apos;s position.</source>
        <translation>闭合路径的各个拐点，相对于 Actor 的位置，单位为米。</translation>
    </message>
    <message>
        <source>In metres a second.</source>
        <translation>单位为米/秒。</translation>
    </message>
    <message>
        <source>How far round the path it begins, from 0 to 1.</source>
        <translation>从路径的何处出发，取值 0 到 1。</translation>
    </message>
    <message>
        <source>How many metres ahead of a corner it starts to turn.</source>
        <translation>在拐点前多少米开始转向。</translation>
    </message>
    <message>
        <source>How long it moves between rests.</source>
        <translation>两次停歇之间移动多久。</translation>
    </message>
    <message>
        <source>How long each rest is; 0 for none.</source>
        <translation>每次停歇多久；0 表示不停歇。</translation>
    </message>
    <message>
        <source>Turns the actor to face along the path.</source>
        <translation>让 Actor 朝向路径的前进方向。</translation>
    </message>
    <message>
        <source>Turning</source>
        <translation>转动</translation>
    </message>
    <message>
        <source>The axis that it turns about.</source>
        <translation>转动所绕的轴。</translation>
    </message>
    <message>
        <source>How fast it turns by itself.</source>
        <translation>自行转动的速度。</translation>
    </message>
    <message>
        <source>How far it turns as its actor travels, like a wheel.</source>
        <translation>随 Actor 行进而转过的角度，如同车轮。</translation>
    </message>
    <message>
        <source>What it draws.</source>
        <translation>它绘制的内容。</translation>
    </message>
    <message>
        <source>Replaces the mesh&apos;s first material.</source>
        <translation>替换网格体的第一个材质。</translation>
    </message>
    <message>
        <source>Hides this primitive alone.</source>
        <translation>仅隐藏此图元。</translation>
    </message>
    <message>
        <source>Whether it casts a shadow.</source>
        <translation>是否投射阴影。</translation>
    </message>
    <message>
        <source>Keeps its proxy, and its shadow, while it is hidden.</source>
        <translation>隐藏时仍保留其代理和阴影。</translation>
    </message>
    <message>
        <source>It is in the scene only while r.DetailMode is at least this.</source>
        <translation>仅当 r.DetailMode 不低于此值时，它才在场景中。</translation>
    </message>
    <message>
        <source>Nearer than this many metres it is culled; 0 is no limit.</source>
        <translation>近于此距离（米）时被剔除；0 表示不限。</translation>
    </message>
    <message>
        <source>Beyond this many metres it is culled; 0 is no limit.</source>
        <translation>超过此距离（米）时被剔除；0 表示不限。</translation>
    </message>
    <message>
        <source>Multiplies the box that it is culled by.</source>
        <translation>剔除所用包围盒的缩放倍数。</translation>
    </message>
    <message>
        <source>A primitive that stands in for it beyond that one&apos;s minimum draw distance.</source>
        <translation>作为其替身的图元，在超过该替身的最小绘制距离后取代它。</translation>
    </message>
    <message>
        <source>A move replaces its proxy, and does not just send a transform.</source>
        <translation>移动时会替换其代理，而不只是发送变换。</translation>
    </message>
    <message>
        <source>Collision and navigation</source>
        <translation>碰撞与导航</translation>
    </message>
    <message>
        <source>Transform, as authored</source>
        <translation>变换（编辑值）</translation>
    </message>
    <message>
        <source>In metres from its parent, before game code moves it. A path that it follows is measured from here.</source>
        <translation>游戏代码移动它之前相对于父级的位置，单位为米。它所沿的路径以此为原点。</translation>
    </message>
    <message>
        <source>Degrees about X, Y and Z. Z is applied first, then X, then Y.</source>
        <translation>绕 X、Y、Z 轴的角度。先应用 Z，再 X，最后 Y。</translation>
    </message>
    <message>
        <source>Along its own axes. A negative scale mirrors.</source>
        <translation>沿其自身的轴。负缩放会产生镜像。</translation>
    </message>
    <message>
        <source>The bone of its parent, a skeletal mesh, that it hangs from.</source>
        <translation>它所挂接的父级（骨骼网格体）的骨骼。</translation>
    </message>
    <message>
        <source>Game code may not move a static component; the editor may.</source>
        <translation>游戏代码不能移动静态组件；编辑器可以。</translation>
    </message>
    <message>
        <source>Whether it is shown.</source>
        <translation>是否显示。</translation>
    </message>
    <message>
        <source>Hiding it hides all that is attached to it.</source>
        <translation>隐藏它时，也隐藏附加到它的所有组件。</translation>
    </message>
    <message>
        <source>The animation graph of its main instance.</source>
        <translation>其主实例的动画图表。</translation>
    </message>
    <message>
        <source>A graph that works on the main one&apos;s pose.</source>
        <translation>对主图表的姿势再做处理的图表。</translation>
    </message>
    <message>
        <source>Whether that one runs.</source>
        <translation>是否运行该图表。</translation>
    </message>
    <message>
        <source>Multiplies the time step of its animation.</source>
        <translation>其动画时间步长的倍数。</translation>
    </message>
    <message>
        <source>The graph&apos;s variable that is given the actor&apos;s speed.</source>
        <translation>图表中接收 Actor 速度的变量。</translation>
    </message>
    <message>
        <source>What it does while no view saw it two frames ago.</source>
        <translation>两帧前没有任何视图看到它时的行为。</translation>
    </message>
    <message>
        <source>Which clips&apos; travel moves the actor. Where it is not extracted, it stays in the pose.</source>
        <translation>哪些动画序列的位移会移动 Actor。未提取的位移保留在姿势中。</translation>
    </message>
    <message>
        <source>Holds the graph&apos;s time and states.</source>
        <translation>冻结图表的时间和状态。</translation>
    </message>
    <message>
        <source>Whether the skeleton&apos;s curves are required.</source>
        <translation>是否需要骨架的曲线。</translation>
    </message>
    <message>
        <source>Uses the mesh&apos;s own bounds, and does not fit them to each pose.</source>
        <translation>使用网格体自身的包围盒，不随每个姿势重新拟合。</translation>
    </message>
    <message>
        <source>The finest LOD whose bones its graphs require.</source>
        <translation>其图表最多需要哪一级（最精细）LOD 的骨骼。</translation>
    </message>
    <message>
        <source>Updates the graph on the game thread.</source>
        <translation>在游戏线程上更新图表。</translation>
    </message>
    <message>
        <source>Lets it skip frames. The actor&apos;s first such component has the rules for all.</source>
        <translation>允许它跳帧。Actor 中第一个此类组件的规则适用于全部组件。</translation>
    </message>
    <message>
        <source>Blends towards the last evaluated pose, and does not hold it.</source>
        <translation>向最近一次求值的姿势混合，而不是保持该姿势不动。</translation>
    </message>
    <message>
        <source>The screen size above which it updates every frame.</source>
        <translation>屏幕尺寸高于此值时每帧更新。</translation>
    </message>
    <message>
        <source>The screen size above which it updates every second frame, and not every third.</source>
        <translation>屏幕尺寸高于此值时每 2 帧更新一次，而不是每 3 帧。</translation>
    </message>
    <message>
        <source>The frames from one update to the next while no view sees it.</source>
        <translation>没有视图看到它时，两次更新相隔的帧数。</translation>
    </message>
    <message>
        <source>Pairs of a LOD and the rate from there on, in place of the screen sizes.</source>
        <translation>成对的 LOD 及自该级起的更新频率，用来代替屏幕尺寸。</translation>
    </message>
    <message>
        <source>Those go by minLod, and not by the LOD that is predicted.</source>
        <translation>上述频率依据 minLod，而不是预测的 LOD。</translation>
    </message>
    <message>
        <source>Draws a skinned mesh, posed by an animation graph.</source>
        <translation>绘制蒙皮网格体，其姿势由动画图表决定。</translation>
    </message>
    <message>
        <source>Takes the pose of its parent, which has the same skeleton, and runs no graph.</source>
        <translation>采用骨架相同的父级的姿势，不运行图表。</translation>
    </message>
    <message>
        <source>A skeleton that is animated and not drawn, for rigid meshes to hang from.</source>
        <translation>有动画但不绘制的骨架，供刚性网格体挂接。</translation>
    </message>
    <message>
        <source>The mesh whose skeleton it has.</source>
        <translation>提供其骨架的网格体。</translation>
    </message>
    <message>
        <source>A place that other components are attached to.</source>
        <translation>供其他组件附加的位置。</translation>
    </message>
    <message>
        <source>Draws a rigid mesh, from cached batches.</source>
        <translation>用缓存的批次绘制刚性网格体。</translation>
    </message>
    <message>
        <source>A view that primitives are culled for.</source>
        <translation>一个视图，图元针对它进行剔除。</translation>
    </message>
    <message>
        <source>Takes its actor round a path.</source>
        <translation>带着其 Actor 沿路径绕行。</translation>
    </message>
    <message>
        <source>Turns what is attached to it.</source>
        <translation>转动附加到它的组件。</translation>
    </message>
    <message>
        <source>Limits the draw distance of what is inside it, by size.</source>
        <translation>按尺寸限制其内部物体的绘制距离。</translation>
    </message>
    <message>
        <source>Draws a mesh many times, as one primitive with one LOD.</source>
        <translation>多次绘制同一网格体，整体作为一个图元，共用一个 LOD。</translation>
    </message>
    <message>
        <source>Draws a mesh many times, and culls and picks LODs by clusters of instances.</source>
        <translation>多次绘制同一网格体，并按实例簇进行剔除和选择 LOD。</translation>
    </message>
    <message>
        <source>The sun, which the shadow pass culls against.</source>
        <translation>太阳，阴影 Pass 以它为准进行剔除。</translation>
    </message>
    <message>
        <source>A mesh that is shown while its parent&apos;s graph is in a state. It asks the proxy, and so may stall.</source>
        <translation>父级的图表处于某个状态时才显示的网格体。它要查询代理，因此可能阻塞。</translation>
    </message>
    <message>
        <source>Draws a mesh that has waves, built on the CPU or moved by a shader.</source>
        <translation>绘制带波浪的网格体，波浪在 CPU 上构建或由着色器驱动。</translation>
    </message>
    <message>
        <source>Waves</source>
        <translation>波浪</translation>
    </message>
    <message>
        <source>Where its vertices come from: built every frame in memory from the heap; built in the collector&apos;s pool; or left as they are, for a shader to move.</source>
        <translation>其顶点的来源：每帧在堆内存中构建；在收集器的内存池中构建；或保持原样，由着色器移动。</translation>
    </message>
    <message>
        <source>This frame ran an earlier version of the graph, which cannot be edited.</source>
        <translation>此帧运行的是图表的早期版本，无法编辑。</translation>
    </message>
    <message>
        <source>This graph was skipped.</source>
        <translation>此图表已被跳过。</translation>
    </message>
    <message>
        <source>Interpreted expressions: %1, in %2 µs.</source>
        <translation>解释执行的表达式：%1 个，耗时 %2 µs。</translation>
    </message>
    <message>
        <source>Warning, off the fast path: %1.</source>
        <translation>警告，未走快速路径：%1。</translation>
    </message>
    <message>
        <source>The nodes&apos; times are from running this frame again.</source>
        <translation>各节点的耗时来自对此帧的重新运行。</translation>
    </message>
    <message>
        <source>The pose of the node %1.</source>
        <translation>节点 %1 的姿势。</translation>
    </message>
    <message>
        <source>The final pose, as its proxy has it. Click a node of the graph for that one&apos;s.</source>
        <translation>其代理持有的最终姿势。点击图表中的节点可查看该节点的姿势。</translation>
    </message>
    <message>
        <source>This frame ran an earlier version of the graph. Shift+F5 goes to the present, where it can be edited.</source>
        <translation>此帧运行的是图表的早期版本。按 Shift+F5 回到当前即可编辑。</translation>
    </message>
    <message>
        <source>A graph keeps its output.</source>
        <translation>图表必须保留其输出节点。</translation>
    </message>
    <message>
        <source>%1 A number, a variable or an expression.</source>
        <translation>%1可以是数字、变量或表达式。</translation>
    </message>
    <message>
        <source>Material %1; mesh %2 at LOD %3; %4 vertex factory</source>
        <translation>材质 %1；网格体 %2，LOD %3；%4 顶点工厂</translation>
    </message>
    <message>
        <source>Section %1: %2 triangles from index %3</source>
        <translation>分段 %1：%2 个三角形，从索引 %3 开始</translation>
    </message>
    <message>
        <source>%1; %2 instances</source>
        <translation>%1；%2 个实例</translation>
    </message>
    <message>
        <source>%1; depth bias %2 m</source>
        <translation>%1；深度偏移 %2 m</translation>
    </message>
    <message>
        <source>Refused: %1</source>
        <translation>已拒绝：%1</translation>
    </message>
    <message>
        <source>Command %1</source>
        <translation>命令 %1</translation>
    </message>
    <message>
        <source>%1, in draw %2, which merges %3</source>
        <translation>%1，位于绘制调用 %2（合批了 %3 条命令）</translation>
    </message>
    <message>
        <source>%1, alone in draw %2</source>
        <translation>%1，独占绘制调用 %2</translation>
    </message>
    <message>
        <source>the view and the light</source>
        <translation>视图和光源</translation>
    </message>
    <message>
        <source>the view</source>
        <translation>视图</translation>
    </message>
    <message>
        <source>the light</source>
        <translation>光源</translation>
    </message>
    <message>
        <source>%1; collected for %2</source>
        <translation>%1；为%2收集</translation>
    </message>
    <message>
        <source>Bit %1 is %2. %3: %4.</source>
        <translation>第 %1 位为 %2。%3：%4。</translation>
    </message>
    <message>
        <source>Bit %1 is 0. %2 is not a primitive.</source>
        <translation>第 %1 位为 0。%2 不是图元。</translation>
    </message>
    <message>
        <source>Bit %1 is 0. No component has it.</source>
        <translation>第 %1 位为 0。没有组件使用它。</translation>
    </message>
    <message>
        <source>%1 instances with %2 source triangles came to %3 clusters with %4, at r.Nanite.MaxPixelsPerEdge %5.</source>
        <translation>r.Nanite.MaxPixelsPerEdge 为 %5 时，%1 个实例的 %2 个源三角形最终变为 %3 个簇、%4 个三角形。</translation>
    </message>
    <message>
        <source>%1 The cut is at its limit of %2 clusters, so %3 more instances are left out.</source>
        <translation>%1切面已达到 %2 个簇的上限，因此另有 %3 个实例被略去。</translation>
    </message>
    <message>
        <source>Pixel %1, %2</source>
        <translation>像素 %1, %2</translation>
    </message>
    <message>
        <source>%1: an ordinary occluder, %2 m deep.</source>
        <translation>%1：普通遮挡体，深度 %2 m。</translation>
    </message>
    <message>
        <source>%1: no cluster covers it.</source>
        <translation>%1：没有簇覆盖它。</translation>
    </message>
    <message>
        <source>%1: %2, cluster %3, triangle %4, %5 m deep.</source>
        <translation>%1：%2，簇 %3，三角形 %4，深度 %5 m。</translation>
    </message>
    <message>
        <source>%1, instance %2</source>
        <translation>%1，实例 %2</translation>
    </message>
    <message>
        <source>r.MeshDrawCommands.UseCachedCommands is 0, so all %1 primitives on the static path made their commands again.</source>
        <translation>r.MeshDrawCommands.UseCachedCommands 为 0，因此静态路径上的全部 %1 个图元都重新生成了命令。</translation>
    </message>
    <message>
        <source>On the static path, %1 primitives hit the cache and %2 had their commands rebuilt.</source>
        <translation>静态路径上，%1 个图元命中缓存，%2 个重建了命令。</translation>
    </message>
    <message>
        <source>%1 Drops in this frame: %2. &quot;Lately&quot; is the last %3 frames.</source>
        <translation>%1此帧丢弃次数：%2。“近期”指最近 %3 帧。</translation>
    </message>
    <message>
        <source>Proxies that were asked for their batches: %1. Calls: %2. Batches from the pool: %3. Vertices built: %4. Heap allocations: %5.</source>
        <translation>被请求批次的代理：%1。调用次数：%2。来自内存池的批次：%3。构建的顶点：%4。堆分配次数：%5。</translation>
    </message>
    <message>
        <source>No occlusion results have arrived yet, so nothing is occluded.</source>
        <translation>遮挡结果尚未返回，因此没有物体被遮挡。</translation>
    </message>
    <message>
        <source>Occlusion culling is off: r.AllowOcclusionQueries is 0.</source>
        <translation>遮挡剔除已关闭：r.AllowOcclusionQueries 为 0。</translation>
    </message>
    <message>
        <source>%1 tests ran against %2, drawn from the %3 occluders below, and hid %4 primitives. That saved %5 draws, %6 commands and %7 triangles. A command that would have merged saves no draw.</source>
        <translation>对由下列 %3 个遮挡体绘制出的%2进行了 %1 次测试，遮挡了 %4 个图元，节省了 %5 次绘制调用、%6 条命令和 %7 个三角形。本会合批的命令不节省绘制调用。</translation>
    </message>
    <message>
        <source>the depth pyramid</source>
        <translation>深度金字塔</translation>
    </message>
    <message>
        <source>the depth buffer</source>
        <translation>深度缓冲</translation>
    </message>
    <message>
        <source>It is the first of its pass.</source>
        <translation>它是所在 Pass 的第一个绘制调用。</translation>
    </message>
    <message>
        <source>It did not merge with draw %1, because %2.</source>
        <translation>它未与绘制调用 %1 合批，因为%2。</translation>
    </message>
    <message>
        <source>It merges %1.</source>
        <translation>它合批了 %1。</translation>
    </message>
    <message>
        <source>It draws %1.</source>
        <translation>它绘制 %1。</translation>
    </message>
    <message>
        <source>%1 pass (%2)</source>
        <translation>%1 Pass（%2）</translation>
    </message>
    <message>
        <source>%1 Its %2 commands make %3 draws. Choose one to read its sort key and why it did not merge, and to see the picture as it stood then.</source>
        <translation>%1其 %2 条命令形成 %3 次绘制调用。选择一项可查看其排序键、未合批的原因，以及绘制到该处时的画面。</translation>
    </message>
    <message>
        <source>%1 is virtualised, and so gives no batches. The Clusters tab shows what it gives.</source>
        <translation>%1 已虚拟化，因此不产生批次。“簇”标签页显示它产生的内容。</translation>
    </message>
    <message>
        <source>%1 was not collected. %2</source>
        <translation>%1 未被收集。%2</translation>
    </message>
    <message>
        <source>Click a stage of the funnel to isolate it.</source>
        <translation>点击漏斗的某一级可单独显示它。</translation>
    </message>
    <message>
        <source>%1 They have %2 triangles.</source>
        <translation>%1它们共有 %2 个三角形。</translation>
    </message>
    <message>
        <source>Choose a finding, and press Try the fix.</source>
        <translation>选择一条诊断，然后点击“试用修复”。</translation>
    </message>
    <message>
        <source>against the one that it left at frame %1</source>
        <translation>对比在第 %1 帧离开的那个分支</translation>
    </message>
    <message>
        <source>There is no branch yet. Go back to an earlier frame, and edit something there.</source>
        <translation>还没有分支。请回到较早的一帧，并在那里做些编辑。</translation>
    </message>
    <message>
        <source>Edit something first: move an actor, change a property, or delete it. Undo and Redo do not count.</source>
        <translation>请先做些编辑：移动 Actor、修改属性或将其删除。撤销和重做不算。</translation>
    </message>
    <message>
        <source>Type a CVar&apos;s name, or &quot;workers&quot;.</source>
        <translation>请输入 CVar 的名称，或“workers”。</translation>
    </message>
    <message>
        <source>The live engine played meanwhile, so the times are noisier than they need be.</source>
        <translation>期间实时引擎也在运行，因此耗时数据的噪声偏大。</translation>
    </message>
    <message>
        <source>a hole: it %1</source>
        <translation>空洞：它%1</translation>
    </message>
    <message>
        <source>Last transition: %1 stayed %2, and the request was merged.</source>
        <translation>最近一次状态转换：%1 保持 %2，请求已合并。</translation>
    </message>
    <message>
        <source>Last transition: %1 went from %2 to %3.</source>
        <translation>最近一次状态转换：%1 从 %2 变为 %3。</translation>
    </message>
    <message>
        <source>On the %1; the flush %2.</source>
        <translation>位于%1；刷新%2。</translation>
    </message>
    <message>
        <source>Verdict: %1.</source>
        <translation>判定：%1。</translation>
    </message>
    <message>
        <source>%1, in %2 of frame %3: %4</source>
        <translation>%1，第 %3 帧的 %2 阶段：%4</translation>
    </message>
    <message>
        <source>%1 Held by %2; the default is %3.</source>
        <translation>%1由 %2 持有；默认值为 %3。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a number.</source>
        <translation>“%1”不是数字。</translation>
    </message>
    <message>
        <source>Frame %1: %2. Click to go there.</source>
        <translation>第 %1 帧：%2。点击可跳转。</translation>
    </message>
    <message>
        <source>%1: %2.</source>
        <translation>%1：%2。</translation>
    </message>
    <message>
        <source>%1 is its component.</source>
        <translation>其组件是 %1。</translation>
    </message>
    <message>
        <source>It is inside the task %1.</source>
        <translation>它位于任务 %1 内。</translation>
    </message>
    <message>
        <source>It is the thread&apos;s own code, and not a task.</source>
        <translation>它是线程自身的代码，不是任务。</translation>
    </message>
    <message>
        <source>The threads are paused.</source>
        <translation>线程已暂停。</translation>
    </message>
    <message>
        <source>expedite</source>
        <translation>加急</translation>
    </message>
    <message>
        <source>launch</source>
        <translation>启动</translation>
    </message>
    <message>
        <source>event fires</source>
        <translation>事件触发</translation>
    </message>
    <message>
        <source>every frame</source>
        <translation>每帧</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 s</translation>
    </message>
    <message>
        <source>%1 to %2 s</source>
        <translation>%1 至 %2 s</translation>
    </message>
    <message>
        <source>%1, %2 m away. A click selects it.</source>
        <translation>%1，距离 %2 m。点击可选中。</translation>
    </message>
    <message>
        <source>Proxy, corners up to %1 m off</source>
        <translation>代理，角点最多偏差 %1 m</translation>
    </message>
    <message>
        <source>New branch: it differs from the old one since frame %1</source>
        <translation>新分支：自第 %1 帧起与旧分支不同</translation>
    </message>
    <message>
        <source>New branch from frame %1</source>
        <translation>自第 %1 帧起的新分支</translation>
    </message>
    <message>
        <source>Resumed at frame %1</source>
        <translation>已从第 %1 帧继续运行</translation>
    </message>
    <message>
        <source>Resumed: frames %1 to %2 are the same as before, bit for bit</source>
        <translation>已继续运行：第 %1 至 %2 帧与之前逐位相同</translation>
    </message>
    <message>
        <source>A flight needs more than %1 frames.</source>
        <translation>一段飞行需要多于 %1 帧。</translation>
    </message>
    <message>
        <source>The camera that was being recorded is no longer the view&apos;s.</source>
        <translation>正在录制的相机已不再是该视图的相机。</translation>
    </message>
    <message>
        <source>At most %1 frames can be run both ways.</source>
        <translation>最多只能对 %1 帧按两种方式各运行一次。</translation>
    </message>
    <message>
        <source>without the edit</source>
        <translation>不含该编辑</translation>
    </message>
    <message>
        <source>&quot;%1&quot; changes nothing that the engine runs.</source>
        <translation>“%1”不会改变引擎运行的任何内容。</translation>
    </message>
    <message>
        <source>the branch that was left at frame %1</source>
        <translation>在第 %1 帧离开的分支</translation>
    </message>
    <message>
        <source>this branch</source>
        <translation>此分支</translation>
    </message>
    <message>
        <source>The scene of this capture cannot be saved. %1</source>
        <translation>无法保存此捕获文件的场景。%1</translation>
    </message>
    <message>
        <source>This capture cannot be edited. %1</source>
        <translation>无法编辑此捕获文件。%1</translation>
    </message>
    <message>
        <source>%1 was not opened, because you edited this scene while it was loading.</source>
        <translation>未打开 %1，因为你在它加载期间编辑了当前场景。</translation>
    </message>
    <message>
        <source>%1. See --help.</source>
        <translation>%1。参见 --help。</translation>
    </message>
    <message>
        <source>option</source>
        <translation>选项</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is one argument too many. See --help.</source>
        <translation>“%1”是多余的参数。参见 --help。</translation>
    </message>
    <message>
        <source>%1 is read as a trace, which cannot be run again, so --workers, --scale, --set, --cvars and --virtualize do not apply.</source>
        <translation>%1 被当作追踪文件读取，无法重新运行，因此 --workers、--scale、--set、--cvars 和 --virtualize 不适用。</translation>
    </message>
    <message>
        <source>--frame-span is for traces, and %1 has frames of its own.</source>
        <translation>--frame-span 用于追踪文件，而 %1 有自己的帧。</translation>
    </message>
    <message>
        <source>A SOURCE is needed: demo:NAME, or a .flscene, .gltf, .glb or .flcap file.</source>
        <translation>需要一个 SOURCE：demo:NAME，或 .flscene、.gltf、.glb、.flcap 文件。</translation>
    </message>
    <message>
        <source>--time needs --clip.</source>
        <translation>--time 需要与 --clip 一起使用。</translation>
    </message>
    <message>
        <source>Overview</source>
        <translation>总览</translation>
    </message>
    <message>
        <source>Components</source>
        <translation>组件</translation>
    </message>
    <message>
        <source>Tasks</source>
        <translation>任务</translation>
    </message>
    <message>
        <source>Editor</source>
        <translation>编辑器</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>对比</translation>
    </message>
    <message>
        <source>Incomplete: this frame was recorded without %1.</source>
        <translation>不完整：此帧未记录%1。</translation>
    </message>
    <message>
        <source>theme</source>
        <translation>主题</translation>
    </message>
    <message>
        <source>There is no translation for &quot;%1&quot;. --lang takes en or zh_CN.</source>
        <translation>没有“%1”的翻译。--lang 可取 en 或 zh_CN。</translation>
    </message>
    <message>
        <source>tour</source>
        <translation>导览</translation>
    </message>
    <message>
        <source>There is no display to open a window on. Run it under xvfb-run, or use framelens-cli.</source>
        <translation>没有可用于打开窗口的显示器。请在 xvfb-run 下运行，或使用 framelens-cli。</translation>
    </message>
    <message>
        <source>The meshes of demo:cache-thrash, left alone.</source>
        <translation>demo:cache-thrash 中的网格体，不做任何改动。</translation>
    </message>
    <message>
        <source>Meshes on the cached path that move, switch LOD and swap materials, with both fl.Cache CVars on.</source>
        <translation>缓存路径上的网格体不断移动、切换 LOD、更换材质，且两个 fl.Cache CVar 均已开启。</translation>
    </message>
    <message>
        <source>One character with every kind of node, a linked graph, a post-process graph and montages.</source>
        <translation>一个角色，带有所有类型的节点、链接图表、后期处理图表和蒙太奇。</translation>
    </message>
    <message>
        <source>Dense rocks on the virtualised path: over 24 million triangles, cut to what the screen can show.</source>
        <translation>虚拟化路径上的高密度岩石：超过 2400 万个三角形，精简到屏幕所能显示的程度。</translation>
    </message>
    <message>
        <source>1,000 characters whose update rates follow their size on screen. Try a.URO.Draw 1 and a.URO.Enable 0.</source>
        <translation>1,000 个角色，更新频率随其屏幕尺寸而变。试试 a.URO.Draw 1 和 a.URO.Enable 0。</translation>
    </message>
    <message>
        <source>The plants of demo:foliage as 31 hierarchical instanced primitives.</source>
        <translation>demo:foliage 中的植物，改为 31 个层级实例化图元。</translation>
    </message>
    <message>
        <source>6,000 plants of three to five components each: few draws, and many primitives to cull.</source>
        <translation>6,000 株植物，每株三到五个组件：绘制调用很少，要剔除的图元很多。</translation>
    </message>
    <message>
        <source>Late occlusion results and pop-in, a gap narrower than a pixel, bounds that are too small, a fence, glass and a cull distance volume.</source>
        <translation>滞后的遮挡结果与跳变、窄于一个像素的缝隙、过小的包围盒、栅栏、玻璃和剔除距离体积。</translation>
    </message>
    <message>
        <source>A dozen components that show repeated marks, holes, demotion, rebuilds and a mark from the wrong thread.</source>
        <translation>十来个组件，展示重复标记、空洞、降级、重建，以及来自错误线程的标记。</translation>
    </message>
    <message>
        <source>100,000 primitives, 10,000 of them on moving wagons, and 1,000 characters of 64 joints, with every feature in use.</source>
        <translation>100,000 个图元（其中 10,000 个在行驶的货车上）和 1,000 个各有 64 根骨骼的角色，用到了所有功能。</translation>
    </message>
    <message>
        <source>Every kind and state of task: priorities, a chain across threads, cancel, revive, expedite and nested loops.</source>
        <translation>任务的各种类型和状态：优先级、跨线程的任务链、取消、恢复、加急和嵌套循环。</translation>
    </message>
    <message>
        <source>Streets of houses, a market, a park with a pond, people walking, and carts with loads attached.</source>
        <translation>房屋林立的街道、市场、带池塘的公园、行人，以及附加了货物的推车。</translation>
    </message>
    <message>
        <source>Four walkers: updated every frame, every 4th and every 10th with interpolation, and every 4th without.</source>
        <translation>四个行人：分别为每帧更新、每 4 帧和每 10 帧更新（有插值），以及每 4 帧更新（无插值）。</translation>
    </message>
    <message>
        <source>The same lake as a mesh that never changes, with its waves in a shader.</source>
        <translation>同一个湖，网格体始终不变，波浪由着色器实现。</translation>
    </message>
    <message>
        <source>A lake whose tiles are built again every frame, in memory from the heap.</source>
        <translation>一个湖，其分块每帧都在堆内存中重建。</translation>
    </message>
    <message>
        <source>The same lake, built every frame in the collector&apos;s pool.</source>
        <translation>同一个湖，每帧在收集器的内存池中构建。</translation>
    </message>
    <message>
        <source>The frame</source>
        <translation>帧</translation>
    </message>
    <message>
        <source>One pass of the game thread: input, the tick groups, the end-of-frame flush, and then a wait until rendering is no more than a frame behind. It includes that wait, so it is long whichever thread is slow.</source>
        <translation>游戏线程的一轮循环：输入、各 Tick 组、帧末刷新，然后等待，直到渲染落后不超过一帧。它包含这段等待，所以无论哪个线程慢，它都会变长。</translation>
    </message>
    <message>
        <source>Frame sync</source>
        <translation>帧同步</translation>
    </message>
    <message>
        <source>Frame rate cap</source>
        <translation>帧率上限</translation>
    </message>
    <message>
        <source>The game thread sleeps to keep to the frame rate cap. Time here is time to spare.</source>
        <translation>游戏线程为遵守帧率上限而休眠。此处的耗时是富余的时间。</translation>
    </message>
    <message>
        <source>Tick groups</source>
        <translation>Tick 组</translation>
    </message>
    <message>
        <source>Component ticks</source>
        <translation>组件 Tick</translation>
    </message>
    <message>
        <source>Moving a component</source>
        <translation>移动组件</translation>
    </message>
    <message>
        <source>End-of-frame updates</source>
        <translation>帧末更新</translation>
    </message>
    <message>
        <source>Each component that was marked in this frame sends its transform or data to its proxy, once, however often it was marked. Most are on a list that workers share; the rest must run on the game thread. The cost follows the number of components that changed.</source>
        <translation>本帧被标记的每个组件都会把变换或数据发送给其代理，无论被标记多少次都只发送一次。大多数位于由工作线程分担的列表中，其余必须在游戏线程上运行。开销取决于发生变化的组件数量。</translation>
    </message>
    <message>
        <source>Re-creating render state</source>
        <translation>重建渲染状态</translation>
    </message>
    <message>
        <source>The render thread applies what the game thread sent: it adds and removes proxies, and takes new transforms and bounds. The cost follows what changed in the frame, not the size of the scene.</source>
        <translation>渲染线程应用游戏线程发来的内容：添加和移除代理，接收新的变换和包围盒。开销取决于本帧的变化量，而不是场景规模。</translation>
    </message>
    <message>
        <source>Caching draw commands</source>
        <translation>缓存绘制命令</translation>
    </message>
    <message>
        <source>For each view, every primitive is tested by distance, by the frustum and for occlusion, and the meshes of those that are left are collected. The cost follows the number of primitives, not of triangles or draws, so merging small ones into instanced primitives helps.</source>
        <translation>针对每个视图，对每个图元做距离、视锥体和遮挡测试，再收集剩余图元的网格体。开销取决于图元数量，而不是三角形或绘制调用的数量，因此把小图元合并为实例化图元会有帮助。</translation>
    </message>
    <message>
        <source>Frustum and distance culling</source>
        <translation>视锥体与距离剔除</translation>
    </message>
    <message>
        <source>Each primitive&apos;s bounds are tested against its cull distance and the view&apos;s planes, in parallel. Every primitive in the scene pays, whether it is seen or not.</source>
        <translation>并行地用剔除距离和视图的各个平面测试每个图元的包围盒。场景中的每个图元都有这份开销，无论是否可见。</translation>
    </message>
    <message>
        <source>Occlusion culling</source>
        <translation>遮挡剔除</translation>
    </message>
    <message>
        <source>View relevance</source>
        <translation>视图相关性</translation>
    </message>
    <message>
        <source>Each visible primitive says which passes it is in, and whether its draws are cached or dynamic, and its LOD is chosen. The cost follows the number of visible primitives.</source>
        <translation>每个可见图元报告自己参与哪些 Pass、绘制调用是缓存的还是动态的，并选定其 LOD。开销取决于可见图元的数量。</translation>
    </message>
    <message>
        <source>Gathering dynamic meshes</source>
        <translation>收集动态网格体</translation>
    </message>
    <message>
        <source>Each visible proxy on the dynamic path is asked for its mesh batches, in every frame. One that builds or allocates geometry here is costly; a mesh that a shader deforms can stay on the cached path.</source>
        <translation>每帧都会向动态路径上的每个可见代理请求网格批次。在此构建或分配几何体的代理开销很大；由着色器变形的网格体则可以留在缓存路径上。</translation>
    </message>
    <message>
        <source>Mesh pass setup</source>
        <translation>网格体 Pass 设置</translation>
    </message>
    <message>
        <source>For each pass, dynamic batches become draw commands and join the cached ones. They are then sorted, so that neighbours with the same state can merge into one instanced draw.</source>
        <translation>对每个 Pass，动态批次会转为绘制命令，与缓存的命令汇合。随后进行排序，使状态相同的相邻命令能合批为一次实例化绘制调用。</translation>
    </message>
    <message>
        <source>Submitting draws</source>
        <translation>提交绘制调用</translation>
    </message>
    <message>
        <source>Virtualised geometry</source>
        <translation>虚拟化几何体</translation>
    </message>
    <message>
        <source>Animation on the game thread</source>
        <translation>游戏线程上的动画</translation>
    </message>
    <message>
        <source>Updating an anim graph</source>
        <translation>更新动画图表</translation>
    </message>
    <message>
        <source>The graph is walked to advance times, test transitions and work out weights. No pose is made yet. Pins that are off the fast path run script here.</source>
        <translation>遍历图表以推进时间、检测过渡并计算权重。此时尚不生成姿势。未走快速路径的引脚在这里运行脚本。</translation>
    </message>
    <message>
        <source>Evaluating a pose</source>
        <translation>姿势求值</translation>
    </message>
    <message>
        <source>Finishing a pose</source>
        <translation>姿势收尾</translation>
    </message>
    <message>
        <source>Back on the game thread, the new pose is published, notifies fire, and bounds, attachments and collision follow the bones. Costly notifies and collision bodies show here.</source>
        <translation>回到游戏线程后，发布新姿势，触发通知，包围盒、附加物和碰撞随骨骼更新。开销大的通知和碰撞体会体现在这里。</translation>
    </message>
    <message>
        <source>Each playing montage moves through its sections and blends, on the game thread, and queues the notifies that it passes.</source>
        <translation>每个正在播放的蒙太奇在游戏线程上推进其片段和混合，并把经过的通知加入队列。</translation>
    </message>
    <message>
        <source>Update rate optimisation</source>
        <translation>更新频率优化</translation>
    </message>
    <message>
        <source>A character that is small on screen or unseen updates only every few frames. In between, its pose is held or interpolated.</source>
        <translation>在屏幕上很小或不可见的角色每隔几帧才更新一次。其间姿势保持不变或进行插值。</translation>
    </message>
    <message>
        <source>The task graph</source>
        <translation>任务图</translation>
    </message>
    <message>
        <source>Workers take ready tasks by priority. These timers only wrap the tasks&apos; own work, so read what is inside them. A worker that looks for work is idle.</source>
        <translation>工作线程按优先级领取就绪的任务。这些计时器只是包在任务自身的工作外面，所以要看其内部的内容。正在寻找任务的工作线程是空闲的。</translation>
    </message>
    <message>
        <source>Waiting for tasks</source>
        <translation>等待任务</translation>
    </message>
    <message>
        <source>Parallel loops</source>
        <translation>并行循环</translation>
    </message>
    <message>
        <source>One frame</source>
        <translation>一帧</translation>
    </message>
    <message>
        <source>Actors, components and proxies, and how the threads overlap. Then find a slow frame and fix it.</source>
        <translation>Actor、组件和代理，以及各线程如何重叠运行。然后找出一个慢帧并修复它。</translation>
    </message>
    <message>
        <source>This is a real engine, paused between two frames. Everything in its world is an actor, and an actor is a set of components. A cart has a body, a load, wheels, a porter and a path to follow.</source>
        <translation>这是一个真实的引擎，正暂停在两帧之间。其世界中的一切都是 Actor，而 Actor 是一组组件。一辆推车有车身、货物、车轮、车夫和一条要走的路径。</translation>
    </message>
    <message>
        <source>In the Outliner, type Cart 1/Load and press Enter.</source>
        <translation>在大纲视图中输入 Cart 1/Load，然后按 Enter。</translation>
    </message>
    <message>
        <source>The Inspector shows two positions. The world position is the component&apos;s, on the game thread. The other is that of its proxy, the render thread&apos;s own copy. Between frames they agree.</source>
        <translation>“细节”面板显示两个位置。世界位置属于组件，位于游戏线程。另一个属于它的代理，即渲染线程自己的副本。在两帧之间，二者一致。</translation>
    </message>
    <message>
        <source>Press F11, or Phase, until the frame is after Flush. Watch the two positions.</source>
        <translation>按 F11 或点击“阶段”，直到此帧运行完 Flush。留意这两个位置。</translation>
    </message>
    <message>
        <source>The other five phases are the render side&apos;s. They update the proxies, decide what is visible, collect its meshes, sort them into passes, and submit the draws.</source>
        <translation>其余五个阶段属于渲染侧。它们更新代理、判断哪些可见、收集其网格体、分入各 Pass 并排序，最后提交绘制调用。</translation>
    </message>
    <message>
        <source>Press F11 once more.</source>
        <translation>再按一次 F11。</translation>
    </message>
    <message>
        <source>SceneUpdate has carried out the command, and the positions agree again. What is drawn is always the proxy.</source>
        <translation>SceneUpdate 已执行该命令，两个位置又一致了。绘制出来的始终是代理。</translation>
    </message>
    <message>
        <source>Here is another scene, a lake, which has just run flat out. The timeline has a lane for each thread. In play the two sides overlap: the game thread is a frame ahead of the render thread.</source>
        <translation>这是另一个场景：一个湖，刚刚全速运行过。时间轴上每个线程各有一条泳道。运行时两侧相互重叠：游戏线程比渲染线程领先一帧。</translation>
    </message>
    <message>
        <source>Beside Fit in the timeline, change &quot;1 frame&quot; to &quot;3 frames&quot;.</source>
        <translation>在时间轴的“适配”旁，把“1 帧”改为“3 帧”。</translation>
    </message>
    <message>
        <source>The game thread finishes each frame early, and waits (the hatched spans) while the render thread works on the one before. So the render thread limits this frame rate.</source>
        <translation>游戏线程每帧都提前完成，然后等待（带斜线的区间），此时渲染线程还在处理上一帧。所以这里限制帧率的是渲染线程。</translation>
    </message>
    <message>
        <source>Why is the render thread slow? Findings looks through the recorded frames for what is worth fixing. A fix can be tried: the same frames are run again without it and with it.</source>
        <translation>渲染线程为什么慢？“诊断”会在已记录的帧中查找值得修复的问题。修复可以试用：同样的帧会在不应用和应用修复的情况下各重新运行一次。</translation>
    </message>
    <message>
        <source>Choose &quot;Geometry rebuilt each frame&quot;, and press Try the fix. It takes a few seconds.</source>
        <translation>选择“每帧重建几何体”，然后点击“试用修复”。这需要几秒钟。</translation>
    </message>
    <message>
        <source>What if, below, has both runs. The water&apos;s vertices were being built on the CPU in every frame. With a shader moving them instead, nearly all of the frame&apos;s time is gone.</source>
        <translation>下方的“假设分析”给出了两次运行的结果。原先水面的顶点每帧都在 CPU 上构建。改由着色器移动顶点后，这一帧的耗时几乎全部消失。</translation>
    </message>
    <message>
        <source>The end-of-frame lists</source>
        <translation>帧末列表</translation>
    </message>
    <message>
        <source>How changed components queue for the render thread: marks, slots, holes and the flush.</source>
        <translation>发生变化的组件如何排队等待发往渲染线程：标记、槽位、空洞和刷新。</translation>
    </message>
    <message>
        <source>A component that changes does not tell the render thread at once. It is marked, which gives it a slot in one of two lists. Between frames both lists are empty.</source>
        <translation>组件发生变化时不会立即告知渲染线程。它会被标记，从而在两个列表之一中获得一个槽位。在两帧之间，两个列表都是空的。</translation>
    </message>
    <message>
        <source>Press F11 until the frame is after PostUpdateWork, and watch the lists fill.</source>
        <translation>按 F11，直到此帧运行完 PostUpdateWork，观察列表逐渐填充。</translation>
    </message>
    <message>
        <source>A component that changes again keeps the slot that it has, so it is sent only once.</source>
        <translation>再次变化的组件会沿用已有的槽位，因此只发送一次。</translation>
    </message>
    <message>
        <source>Click the slot that says ×3.</source>
        <translation>点击标有 ×3 的槽位。</translation>
    </message>
    <message>
        <source>Slots never shift. A component that leaves a list leaves a hole, drawn as a crossed box. One was forced to the game thread after it had a parallel slot.</source>
        <translation>槽位从不挪动。组件离开列表会留下空洞，显示为带叉的方框。有一个组件在获得并行槽位后又被强制转到了游戏线程。</translation>
    </message>
    <message>
        <source>Point at the holes to read their stories, and click the one that Demoted left.</source>
        <translation>把指针移到空洞上查看其来历，然后点击 Demoted 留下的那个。</translation>
    </message>
    <message>
        <source>It is now MarkedForGameThread, with a new slot in the other list. This is a demotion. There is no way back within a frame.</source>
        <translation>它现在是 MarkedForGameThread，在另一个列表中有了新槽位。这就是降级，在同一帧内无法回退。</translation>
    </message>
    <message>
        <source>You can mark a component yourself, as game code would. The floor never moves, so it is in neither list.</source>
        <translation>你可以像游戏代码那样自己标记组件。地板从不移动，所以不在任何列表中。</translation>
    </message>
    <message>
        <source>Click the floor in the viewport. In the Inspector, beside Mark, press Transform.</source>
        <translation>在视口中点击地板。在“细节”面板中，点击“标记”旁的“变换”。</translation>
    </message>
    <message>
        <source>It has a new slot at the tail of the parallel list, and its T flag is lit: the transform is dirty.</source>
        <translation>它在并行列表末尾有了一个新槽位，T 标志也亮了：表示变换已变脏。</translation>
    </message>
    <message>
        <source>The flush takes every live slot, sends what is dirty as render commands, and skips the holes.</source>
        <translation>刷新会处理每个有效槽位，把脏的内容作为渲染命令发出，并跳过空洞。</translation>
    </message>
    <message>
        <source>Press F11 to run the flush.</source>
        <translation>按 F11 执行刷新。</translation>
    </message>
    <message>
        <source>Every component is Unmarked again. The colour of each slot says whether a worker or the game thread sent it.</source>
        <translation>所有组件又回到了 Unmarked。每个槽位的颜色表示它是由工作线程还是游戏线程发送的。</translation>
    </message>
    <message>
        <source>One console variable decides whether the parallel list is used at all.</source>
        <translation>是否使用并行列表，由一个控制台变量决定。</translation>
    </message>
    <message>
        <source>In CVars, untick AllowAsyncRenderThreadUpdates, and press F10 twice.</source>
        <translation>在“CVar”面板中取消勾选 AllowAsyncRenderThreadUpdates，然后按两次 F10。</translation>
    </message>
    <message>
        <source>Every entry now goes to the game-thread list. In a large scene that is much of a frame&apos;s work, on the one thread that can least spare it.</source>
        <translation>现在所有条目都进入游戏线程列表。在大型场景中，这占一帧工作量的很大一部分，而且偏偏落在最没有余力的线程上。</translation>
    </message>
    <message>
        <source>A move&apos;s journey</source>
        <translation>一次移动的旅程</translation>
    </message>
    <message>
        <source>Move a crate, and follow that one change from the game thread to the draw that shows it.</source>
        <translation>移动一个箱子，从游戏线程一路跟踪这次变化，直到显示它的绘制调用。</translation>
    </message>
    <message>
        <source>You move an actor. Where is that change now, and when will it be drawn? The engine is paused, so you can watch each stage.</source>
        <translation>你移动了一个 Actor。这次变化现在在哪里？何时才会绘制出来？引擎已暂停，你可以观察每一步。</translation>
    </message>
    <message>
        <source>Click the crate on the right, and drag one of its arrows.</source>
        <translation>点击右侧的箱子，然后拖动它的一个箭头。</translation>
    </message>
    <message>
        <source>The yellow box is where the game has it now. The solid crate is its proxy, which has heard nothing. The Journey below has the first events: a move and a mark.</source>
        <translation>黄色线框是它此刻在游戏侧的位置。实心的箱子是它的代理，还没有收到任何消息。下方的“旅程”中已有最初的事件：一次移动和一次标记。</translation>
    </message>
    <message>
        <source>Each row of the Journey is a recorded event, in the lane of the thread where it happened. The change waits in its slot while the ticks run.</source>
        <translation>“旅程”的每一行都是一个已记录的事件，位于其发生线程的泳道中。Tick 运行期间，这次变化在它的槽位中等待。</translation>
    </message>
    <message>
        <source>Press F11 until the frame is after Flush.</source>
        <translation>按 F11，直到此帧运行完 Flush。</translation>
    </message>
    <message>
        <source>The flush took its slot and sent an UpdateTransform command. The game side is done with it, and the proxy is still at the old place.</source>
        <translation>刷新处理了它的槽位，并发送了一条 UpdateTransform 命令。游戏侧已处理完毕，而代理仍在原处。</translation>
    </message>
    <message>
        <source>Press F11 once, and watch the crate.</source>
        <translation>按一次 F11，留意箱子。</translation>
    </message>
    <message>
        <source>Press F10 to finish the frame.</source>
        <translation>按 F10 完成此帧。</translation>
    </message>
    <message>
        <source>The journey ends with what became of the crate in this frame. In play the game thread would by now be a frame further on, which is why a move is seen a frame late.</source>
        <translation>旅程的终点是箱子在此帧中的最终结果。实际运行时，游戏线程此刻已经到了下一帧，这就是移动会晚一帧才被看到的原因。</translation>
    </message>
    <message>
        <source>Everything was recorded, so you can go back. The cursor moves event by event, and every view follows it.</source>
        <translation>一切都已记录，所以你可以回看。游标逐个事件移动，所有视图都会跟随它。</translation>
    </message>
    <message>
        <source>Click a row of the Journey, or press the comma key.</source>
        <translation>点击“旅程”中的一行，或按逗号键。</translation>
    </message>
    <message>
        <source>The status bar says what that event was. The full stop steps forwards, and Shift+F5 returns to where the engine is.</source>
        <translation>状态栏会说明那是什么事件。句点键向前步进，Shift+F5 回到引擎当前所在之处。</translation>
    </message>
    <message>
        <source>What a task was waiting for, which chain set the length of the frame, and what workers are worth.</source>
        <translation>任务在等什么，哪条任务链决定了帧的时长，以及工作线程有多大作用。</translation>
    </message>
    <message>
        <source>Nearly all of a frame&apos;s work is tasks. A task runs on a named thread or on any worker, once its prerequisites are complete. This scene loads a crate through a chain of them.</source>
        <translation>一帧的工作几乎都是任务。前置任务完成后，任务便在某个命名线程或任意工作线程上运行。此场景通过一条任务链加载一个箱子。</translation>
    </message>
    <message>
        <source>Press Ctrl+F, type Create resources, and press Enter.</source>
        <translation>按 Ctrl+F，输入 Create resources，然后按 Enter。</translation>
    </message>
    <message>
        <source>The arrows are its prerequisites and what waits for it. The Task inspector says why it started when it did.</source>
        <translation>箭头表示它的前置任务和等待它的任务。“任务细节”会说明它为何在那一刻开始。</translation>
    </message>
    <message>
        <source>This task has two prerequisites. Only the one that finished last held it up.</source>
        <translation>此任务有两个前置任务。只有最后完成的那个拖住了它。</translation>
    </message>
    <message>
        <source>That is the task to make faster. Speeding up the other would have changed nothing. ] goes back.</source>
        <translation>这才是该加速的任务。加速另一个不会有任何效果。按 ] 返回。</translation>
    </message>
    <message>
        <source>Going back like that, link by link, gives the critical path: the chain that set a task&apos;s end, or the frame&apos;s.</source>
        <translation>像这样一环一环地回溯，就得到关键路径：决定某个任务或整帧何时结束的任务链。</translation>
    </message>
    <message>
        <source>The path crosses threads. Its table splits each step into the time spent waiting for a thread and the time spent running.</source>
        <translation>这条路径跨越多个线程。其表格把每一步分为等待线程的时间和运行的时间。</translation>
    </message>
    <message>
        <source>A task&apos;s state is a few flag bits. It can be cancelled and revived until it runs, and a thread that needs it can expedite it: take it out of turn, and run it itself.</source>
        <translation>任务的状态就是几个标志位。在运行之前，它可以被取消和恢复；需要它的线程还可以将它加急：提前取出，自己运行。</translation>
    </message>
    <message>
        <source>Press Ctrl+F, type revived, and press Enter.</source>
        <translation>按 Ctrl+F，输入 revived，然后按 Enter。</translation>
    </message>
    <message>
        <source>The diagram in the Task inspector lights the states that it went through. In the Task playground you can do the same to tasks of your own.</source>
        <translation>“任务细节”中的状态图会点亮它经历过的状态。在“任务演练场”中，你可以对自己的任务做同样的操作。</translation>
    </message>
    <message>
        <source>The graph says what may run together. How much really does depends on the threads that there are.</source>
        <translation>任务图决定哪些任务可以同时运行。实际能同时运行多少，取决于有多少线程。</translation>
    </message>
    <message>
        <source>Set Workers to 0, and press F10 twice.</source>
        <translation>把“工作线程”设为 0，然后按两次 F10。</translation>
    </message>
    <message>
        <source>Visibility and collection</source>
        <translation>可见性与收集</translation>
    </message>
    <message>
        <source>Why something is not drawn, and how what is visible becomes a few draws.</source>
        <translation>某个物体为什么没有被绘制，以及可见的物体如何变成少量绘制调用。</translation>
    </message>
    <message>
        <source>Each primitive gets one verdict: hidden, too far, outside the frustum, occluded, or visible. Why? lists the tests in order. The selected crate failed the last, behind a wall.</source>
        <translation>每个图元得到一个判定：隐藏、太远、在视锥体外、被遮挡或可见。“为什么？”按顺序列出各项测试。选中的箱子在墙后，没有通过最后一项。</translation>
    </message>
    <message>
        <source>The funnel counts what is left after each test, and then the batches, commands and draws that are made of it.</source>
        <translation>漏斗统计每项测试后剩余的数量，以及由此产生的批次、命令和绘制调用数。</translation>
    </message>
    <message>
        <source>Click Occluded, beside the funnel.</source>
        <translation>点击漏斗旁的“被遮挡”。</translation>
    </message>
    <message>
        <source>What would be drawn without that test?</source>
        <translation>如果没有这项测试，会绘制些什么？</translation>
    </message>
    <message>
        <source>Press Esc in the funnel to show all. In CVars untick r.AllowOcclusionQueries, and press F10.</source>
        <translation>在漏斗中按 Esc 显示全部。在“CVar”面板中取消勾选 r.AllowOcclusionQueries，然后按 F10。</translation>
    </message>
    <message>
        <source>The crate behind the wall is now visible, and is drawn though it reaches no pixel. The funnel calls such primitives wasted.</source>
        <translation>墙后的箱子现在被判为可见，虽然不占任何像素，却仍被绘制。漏斗把这类图元称为“浪费”。</translation>
    </message>
    <message>
        <source>Some of the pebbles are culled by distance. A cull distance volume round them gives small things a limit of nine metres.</source>
        <translation>有些鹅卵石因距离而被剔除。包围它们的剔除距离体积把小物体的绘制距离限制为九米。</translation>
    </message>
    <message>
        <source>Every draw distance has doubled, and all the pebbles are back.</source>
        <translation>所有绘制距离都翻了一倍，鹅卵石全都回来了。</translation>
    </message>
    <message>
        <source>Each command is now a draw of its own. The Draws tab says of any draw why it did not merge with the one before.</source>
        <translation>现在每条命令都是单独的一次绘制调用。“绘制调用”标签页会说明任一绘制调用为何没有与前一个合批。</translation>
    </message>
    <message>
        <source>Read a running graph, drive it as game code would, and see where its work is done and saved.</source>
        <translation>读懂运行中的图表，像游戏代码那样驱动它，并了解它的工作在哪里完成、在哪里省下。</translation>
    </message>
    <message>
        <source>A character&apos;s pose comes from a graph, and flows towards Output pose. A wire&apos;s thickness is its share of the result, and dim branches were skipped.</source>
        <translation>角色的姿势来自图表，并流向 Output pose。连线的粗细表示它在结果中的占比，变暗的分支已被跳过。</translation>
    </message>
    <message>
        <source>Click the node named Locomotion.</source>
        <translation>点击名为 Locomotion 的节点。</translation>
    </message>
    <message>
        <source>The viewport draws that node&apos;s pose as a skeleton. It is a state machine, in the state Idle. A double click shows its transitions and their rules.</source>
        <translation>视口以骨架形式绘制该节点的姿势。它是一个状态机，正处于 Idle 状态。双击可查看其过渡及规则。</translation>
    </message>
    <message>
        <source>In Character, set speed to 3, and press F10.</source>
        <translation>在“角色”面板中把 speed 设为 3，然后按 F10。</translation>
    </message>
    <message>
        <source>The machine has entered Move, and blends into it over a quarter of a second. Anim tracks shows the change, frame by frame.</source>
        <translation>状态机已进入 Move，并在四分之一秒内混合过去。“动画轨道”会逐帧显示这一变化。</translation>
    </message>
    <message>
        <source>A montage is a clip that game code plays on top of the graph, through a slot node.</source>
        <translation>蒙太奇是游戏代码通过插槽节点在图表之上播放的动画序列。</translation>
    </message>
    <message>
        <source>Its slot&apos;s weight has begun to rise. As it reaches 1, the branch beneath is skipped altogether.</source>
        <translation>其插槽的权重已开始上升。达到 1 时，下层的分支会被完全跳过。</translation>
    </message>
    <message>
        <source>In CVars, untick a.ParallelAnimUpdate, and press F10.</source>
        <translation>在“CVar”面板中取消勾选 a.ParallelAnimUpdate，然后按 F10。</translation>
    </message>
    <message>
        <source>In CVars, untick a.URO.Enable, and press F10.</source>
        <translation>在“CVar”面板中取消勾选 a.URO.Enable，然后按 F10。</translation>
    </message>
    <message>
        <source>All four are now evaluated in every frame. Update rate optimisation trades that work for a pose that trails a little.</source>
        <translation>现在四个行人每帧都求值。更新频率优化以姿势略微滞后为代价，省下这些工作。</translation>
    </message>
    <message>
        <source>A capture opens as it was recorded, so --set, --cvars, --scale and --virtualize do not apply. To change a CVar in it, use What if, or resume it.</source>
        <translation>捕获文件按记录时的原样打开，因此 --set、--cvars、--scale 和 --virtualize 不适用。要更改其中的 CVar，请使用“假设分析”，或让它继续运行。</translation>
    </message>
    <message>
        <source>A crowd is too costly to animate in every frame. Of these four walkers, three update only in every fourth or tenth. Anim tracks shows the frames that the selected one skips.</source>
        <translation>每帧都为一大群角色计算动画，开销太大。这四个行人中，有三个每 4 帧或每 10 帧才更新一次。“动画轨道”会显示选中的行人跳过了哪些帧。</translation>
    </message>
    <message>
        <source>With this link, more than %1 instances would run under the graph.</source>
        <translation>加上此链接后，该图表下运行的实例将超过 %1 个。</translation>
    </message>
    <message>
        <source>It unpacks to more than the limit of %1 MiB, or of %2 times its own size, or it is cut short.</source>
        <translation>解压后超过了 %1 MiB 或自身大小 %2 倍的上限，或者文件被截断。</translation>
    </message>
    <message>
        <source>Select Water D in the Outliner. In the Inspector open Each actor, set vertices (at the bottom) to shader, and press F10.</source>
        <translation>在大纲视图中选择 Water D。在“细节”中打开“每个 Actor”，把最下方的 vertices 设为 shader，然后按 F10。</translation>
    </message>
    <message>
        <source>That row now builds nothing, and you can fix the other seven in the same way. Ctrl+Z undoes it. That is the whole method: stop, look, ask why, and try a change.</source>
        <translation>这一行现在不再构建顶点，其余七行可以用同样的办法修复。Ctrl+Z 可撤销。整套方法就是这样：停下、观察、追问原因，再试一个改动。</translation>
    </message>
    <message>
        <source>This cube was moved up twice and back down, and all three requests share one slot. The arrows show that the component and its slot point at each other.</source>
        <translation>这个立方体上移了两次又回到原处，三个请求共用一个槽位。箭头表明组件和它的槽位互相指向对方。</translation>
    </message>
    <message>
        <source>The proxy has moved, and your own camera shows it there. The game&apos;s frame has still to cull it, collect it and draw it.</source>
        <translation>代理已经移动，你自己的相机已显示它在新位置。游戏的这一帧还需要对它进行剔除、收集和绘制。</translation>
    </message>
    <message>
        <source>Press Esc to leave the Find field, and then [ to go to that one.</source>
        <translation>按 Esc 离开查找框，再按 [ 转到那个任务。</translation>
    </message>
    <message>
        <source>Press Ctrl+F, type Upload, and press Enter. Then, in Critical path, press Up to the selected task.</source>
        <translation>按 Ctrl+F，输入 Upload 并按 Enter。然后在“关键路径”中点击“截至所选任务”。</translation>
    </message>
    <message>
        <source>In the Outliner, type Behind the glass and press Enter. F then brings it into view.</source>
        <translation>在大纲视图中输入 Behind the glass 并按 Enter。再按 F 可将它移入视野。</translation>
    </message>
    <message>
        <source>The list and the viewport now have only what the walls hide. They are still drawn into the shadow map, since the light can see them, but into nothing else.</source>
        <translation>列表和视口现在只显示被墙挡住的图元。光源能看到它们，所以它们仍会绘制到阴影贴图中，但不再参与其他绘制。</translation>
    </message>
    <message>
        <source>In CVars, double-click the value of r.ViewDistanceScale, type 2, and press Enter and then F10.</source>
        <translation>在“CVar”中双击 r.ViewDistanceScale 的值，输入 2，按 Enter，再按 F10。</translation>
    </message>
    <message>
        <source>In CVars, untick r.MeshDrawCommands.DynamicInstancing, and press F10.</source>
        <translation>在“CVar”中取消勾选 r.MeshDrawCommands.DynamicInstancing，然后按 F10。</translation>
    </message>
    <message>
        <source>Scroll Character down to Montages. Beside Bow press Play in FullBody, and then F10.</source>
        <translation>把“角色”面板向下滚动到“蒙太奇”。点击 Bow 旁边的播放按钮，然后按 F10。</translation>
    </message>
    <message>
        <source>The update has moved to the game thread, and Anim pipeline gives the reason. The pose is the same. The stall is on purpose: this demo&apos;s lamp asks for the graph&apos;s state too early.</source>
        <translation>更新已移到游戏线程，“动画管线”给出了原因。姿势不变。其中的阻塞是有意为之：这个演示里的灯过早地查询了图表的状态。</translation>
    </message>
    <message>
        <source>A model file could not be read when this capture was made.</source>
        <translation>生成此捕获文件时，有一个模型文件无法读取。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; leads outside the model&apos;s folder or to a hidden file, and is not a .bin file. It may be private, so it is not read. If it is the model&apos;s, copy it into that folder.</source>
        <translation>“%1”指向模型所在文件夹之外或某个隐藏文件，且不是 .bin 文件。它可能是私人文件，因此不予读取。如果它属于该模型，请将其复制到该文件夹中。</translation>
    </message>
    <message>
        <source>%1 is being read, so it cannot be written too. Choose another name.</source>
        <translation>%1 正被读取，因此不能同时写入。请另选一个名称。</translation>
    </message>
    <message>
        <source>%1 is a %2, which cannot be converted.</source>
        <translation>%1 是 %2，无法转换。</translation>
    </message>
    <message>
        <source>%1 is named by a timed action or a property.</source>
        <translation>%1 被某个定时动作或属性引用。</translation>
    </message>
    <message>
        <source>%1 has &quot;%2&quot; set, which a single instance cannot have.</source>
        <translation>%1 设置了“%2”，而单个实例不能具有该属性。</translation>
    </message>
    <message>
        <source>%1 cannot be taken from only some of its scatter rule&apos;s actors.</source>
        <translation>不能只从散布规则的部分 Actor 中移除 %1。</translation>
    </message>
    <message>
        <source>Orphaned: %1.</source>
        <translation>已孤立：%1。</translation>
    </message>
    <message>
        <source>Found under another name or number, with your edits: %1.</source>
        <translation>已按新的名称或编号找到，你的编辑已保留：%1。</translation>
    </message>
    <message>
        <source>No longer orphaned: %1.</source>
        <translation>不再孤立：%1。</translation>
    </message>
    <message>
        <source>Detached from what now hangs from them: %1.</source>
        <translation>已从如今挂在其下的对象上分离：%1。</translation>
    </message>
    <message>
        <source>Added: %1.</source>
        <translation>已添加：%1。</translation>
    </message>
    <message>
        <source>Changed: %1.</source>
        <translation>已更改：%1。</translation>
    </message>
    <message>
        <source>Removed: %1.</source>
        <translation>已移除：%1。</translation>
    </message>
    <message>
        <source>The screenshot cannot be saved. %1</source>
        <translation>无法保存截图。%1</translation>
    </message>
    <message>
        <source>Changed in the file, but deleted or converted here: %1.</source>
        <translation>在文件中已更改，但在此处已被删除或转换：%1。</translation>
    </message>
    <message>
        <source>%1 no longer gives these actors: %2. Their nodes are gone, or hold nothing now. They stay as orphans, with your edits and timed actions, until you delete them.</source>
        <translation>%1 不再提供这些 Actor：%2。它们的节点已不存在，或已没有内容。它们连同你的编辑和定时动作会作为孤立项保留，直到你将其删除。</translation>
    </message>
    <message>
        <source>Unreal takes no CVars from a file of this name.</source>
        <translation>Unreal 不会从这个名称的文件中读取 CVar。</translation>
    </message>
    <message>
        <source>No file has the levels of the group %1. The engine&apos;s are in BaseScalability.ini.</source>
        <translation>没有文件包含分组 %1 的各级设置。引擎自带的在 BaseScalability.ini 中。</translation>
    </message>
    <message>
        <source>A level is a number from 0 to 4.</source>
        <translation>级别是 0 到 4 的数字。</translation>
    </message>
    <message>
        <source>It picks the section [%1@%2].</source>
        <translation>它选用节 [%1@%2]。</translation>
    </message>
    <message>
        <source>A later line, a stronger source or your own choice picks this group&apos;s level.</source>
        <translation>该分组的级别由后面的行、更强的来源或你自己的选择决定。</translation>
    </message>
    <message>
        <source>The INI files are for several platforms: %1. Choose one with --platform, or give it &quot;%2&quot;.</source>
        <translation>这些 INI 文件属于多个平台：%1。请用 --platform 选择一个，或将其设为“%2”。</translation>
    </message>
    <message>
        <source>platform</source>
        <translation>平台</translation>
    </message>
    <message>
        <source>It is not valid %1 text. Save it as UTF-8.</source>
        <translation>它不是有效的 %1 文本。请将其保存为 UTF-8。</translation>
    </message>
    <message>
        <source>It has ids in place of names, and it is in doubt whether the names in %1 are of the same capture. Give each capture&apos;s files a folder of their own, or names such as run1_events.csv and run1_%2s.csv.</source>
        <translation>它用 ID 代替了名称，而无法确定 %1 中的名称是否来自同一次捕获。请把每次捕获的文件放进各自的文件夹，或改用 run1_events.csv 和 run1_%2s.csv 这样的名称。</translation>
    </message>
    <message>
        <source>The timestamps of %1 are too coarse for its durations: they advance in steps of %2 or more, so %3 spans fall on others. Write them with all their digits, or count them from the trace&apos;s start.</source>
        <translation>%1 的时间戳相对于其时长过于粗糙：它们以 %2 或更大的步长递增，因此有 %3 个区间落在了其他区间上。请写出完整的位数，或从跟踪开始时计时。</translation>
    </message>
    <message>
        <source>It uses the timer id %1, which %2 does not have, so that file is of another capture. Export both from the same one.</source>
        <translation>它用到了计时器 ID %1，而 %2 中没有，所以该文件来自另一次捕获。请从同一次捕获导出两者。</translation>
    </message>
    <message>
        <source>a span that never ends, drawn to a guessed end and left out of the figures</source>
        <translation>没有结束的区间，绘制到推测的终点，不计入统计</translation>
    </message>
    <message>
        <source>a span whose end was lost, drawn to its parent&apos;s end and left out of the figures</source>
        <translation>丢失了结束事件的区间，绘制到其父区间的终点，不计入统计</translation>
    </message>
    <message>
        <source>an end listed before its beginning at the same time, taken for a span of no length</source>
        <translation>在同一时刻列于其开始之前的结束事件，视为长度为零的区间</translation>
    </message>
    <message>
        <source>a span that coarse timestamps put on top of another</source>
        <translation>因时间戳粗糙而落在另一区间上的区间</translation>
    </message>
    <message>
        <source>It has bytes that are not UTF-8, the first on line %1. Names that differ only in those count as one. Save it as UTF-8 to tell them apart.</source>
        <translation>它含有不是 UTF-8 的字节，第一处在第 %1 行。仅在这些字节上不同的名称会被算作同一个。请保存为 UTF-8 以区分它们。</translation>
    </message>
    <message>
        <source>The model file has no camera, so the view from %1 is assumed.</source>
        <translation>模型文件没有相机，所以来自 %1 的视图是假定的。</translation>
    </message>
    <message>
        <source>%1 px at any distance, which is over %2, so they are too coarse.</source>
        <translation>在任何距离都是 %1 像素，超过了 %2，所以它们太粗糙。</translation>
    </message>
    <message>
        <source>%1 px at any distance, which is within %2, so coarser clusters stand for it.</source>
        <translation>在任何距离都是 %1 像素，在 %2 以内，所以由更粗的簇代替它。</translation>
    </message>
    <message>
        <source>%1: its screen size is %2 at any distance, since the camera is orthographic.</source>
        <translation>%1：相机是正交的，所以它在任何距离的屏幕尺寸都是 %2。</translation>
    </message>
    <message>
        <source>Its frames cannot be run again, because version %1 of the engine made them and this is version %2. Its scene can be saved and run anew.</source>
        <translation>它的帧无法重新运行，因为它们由第 %1 版引擎生成，而当前是第 %2 版。可以保存它的场景并重新运行。</translation>
    </message>
    <message>
        <source>One of its rigs has more than %1 joints and animated nodes.</source>
        <translation>它的某个骨架绑定有超过 %1 个关节和动画节点。</translation>
    </message>
    <message>
        <source>One of the model&apos;s rigs animates more than %1 morphs.</source>
        <translation>模型的某个骨架绑定驱动了超过 %1 个变形目标。</translation>
    </message>
    <message>
        <source>Some vertices have more than %1 joints. They follow the %1 heaviest.</source>
        <translation>有些顶点的关节超过 %1 个。它们跟随权重最大的 %1 个。</translation>
    </message>
    <message>
        <source>An orthographic camera shows things at the same size at any distance.</source>
        <translation>正交相机在任何距离都以相同的大小显示物体。</translation>
    </message>
    <message>
        <source>What an orthographic camera sees from the left edge to the right, in metres.</source>
        <translation>正交相机从左边缘到右边缘看到的宽度，单位为米。</translation>
    </message>
    <message>
        <source>The bone whose travel is the root motion. With none, it is the one that was found in the model.</source>
        <translation>其位移作为根运动的骨骼。留空时使用在模型中找到的那一根。</translation>
    </message>
    <message>
        <source>%1 is a folder with no INI files that Unreal would read. A project&apos;s Config folder was expected.</source>
        <translation>%1 文件夹中没有 Unreal 会读取的 INI 文件。这里需要项目的 Config 文件夹。</translation>
    </message>
    <message>
        <source>%1: It is not a scene, a model or a capture.</source>
        <translation>%1：它不是场景、模型或捕获文件。</translation>
    </message>
    <message>
        <source>stat takes unit, SceneRendering, InitViews, Anim, TaskGraph, Component, Nanite or none.</source>
        <translation>stat 接受 unit、SceneRendering、InitViews、Anim、TaskGraph、Component、Nanite 或 none。</translation>
    </message>
    <message>
        <source>It is one of %1 primitives in the attachment group of %2. Unreal can light them as one.</source>
        <translation>它是 %2 的附加组中 %1 个图元之一。Unreal 可以把它们作为整体来照明。</translation>
    </message>
    <message>
        <source>It did nothing, because it counts as unseen and whenNotRendered is doNothing. In FrameLens that means that no view saw it two frames before; Unreal waits about a second.</source>
        <translation>它什么也没做，因为它被视为未被看到，且 whenNotRendered 为 doNothing。在 FrameLens 中，这指两帧之前没有视图看到它；Unreal 则会等待约一秒。</translation>
    </message>
    <message>
        <source>Its pose was evaluated, since a montage is playing. Only its montages were advanced, because it counts as unseen. In FrameLens that means that no view saw it two frames before; Unreal waits about a second.</source>
        <translation>由于有蒙太奇正在播放，对其姿势求了值。只推进了它的蒙太奇，因为它被视为未被看到。在 FrameLens 中，这指两帧之前没有视图看到它；Unreal 则会等待约一秒。</translation>
    </message>
    <message>
        <source>Only its montages were advanced, and no pose was evaluated, because it counts as unseen. In FrameLens that means that no view saw it two frames before; Unreal waits about a second.</source>
        <translation>只推进了它的蒙太奇，未对姿势求值，因为它被视为未被看到。在 FrameLens 中，这指两帧之前没有视图看到它；Unreal 则会等待约一秒。</translation>
    </message>
    <message>
        <source>It was updated by %1 ms. No pose was evaluated, because it counts as unseen. In FrameLens that means that no view saw it two frames before; Unreal waits about a second.</source>
        <translation>它按 %1 ms 的步长更新。未对姿势求值，因为它被视为未被看到。在 FrameLens 中，这指两帧之前没有视图看到它；Unreal 则会等待约一秒。</translation>
    </message>
    <message>
        <source>LOD %1 requires %2 of its %3 bones. The others keep their rest pose.</source>
        <translation>LOD %1 需要其 %3 根骨骼中的 %2 根。其余的保持静止姿势。</translation>
    </message>
    <message>
        <source>Fires the notifies, and runs their handlers.</source>
        <translation>触发通知，并运行其处理程序。</translation>
    </message>
    <message>
        <source>Its mesh is virtualised, but a material is masked or translucent, so in FrameLens its ordinary LODs draw. Unreal&apos;s Nanite supports masked materials.</source>
        <translation>它的网格体已虚拟化，但有材质是遮罩或半透明的，因此在 FrameLens 中绘制其普通 LOD。Unreal 的 Nanite 支持遮罩材质。</translation>
    </message>
    <message>
        <source>Its mesh is virtualised, but it has a depthBias, so in FrameLens its ordinary LODs draw. Unreal&apos;s components have no such property.</source>
        <translation>它的网格体已虚拟化，但它设有 depthBias，因此在 FrameLens 中绘制其普通 LOD。Unreal 的组件没有这个属性。</translation>
    </message>
    <message>
        <source>Wasted: it was drawn, but reached none of the %1×%2 pixels. It is covered by something that is no occluder, or its occlusion result is late, or it is too small, or only its bounds are in view. In FrameLens an occluder needs useAsOccluder; Unreal&apos;s meshes occlude by default.</source>
        <translation>浪费：它已被绘制，但未覆盖 %1×%2 个像素中的任何一个。它被非遮挡体挡住了，或者遮挡结果尚未到达，或者太小，或者只有包围盒在视野内。在 FrameLens 中，遮挡体须开启 useAsOccluder；Unreal 的网格体默认就会遮挡。</translation>
    </message>
    <message>
        <source>In FrameLens all its instances share that, by the bounds of the whole. Unreal 5 can choose a LOD for each, on the GPU.</source>
        <translation>在 FrameLens 中，它的所有实例共用该 LOD，由整体的包围盒决定。Unreal 5 可以在 GPU 上为每个实例选择 LOD。</translation>
    </message>
    <message>
        <source>Instance %1 is drawn, %2 m away. In FrameLens only a hierarchical primitive tests its instances against the frustum and for occlusion. Unreal 5 can cull any on the GPU.</source>
        <translation>实例 %1 已绘制，距离 %2 m。在 FrameLens 中，只有层级实例图元才对实例做视锥体和遮挡测试。Unreal 5 可以在 GPU 上剔除任何实例。</translation>
    </message>
    <message>
        <source>Instance %1 is occluded, with a cluster of %2 whose box was behind %3.</source>
        <translation>实例 %1 被遮挡：它所在的簇有 %2 个实例，其包围盒位于 %3 之后。</translation>
    </message>
    <message>
        <source>an occluder</source>
        <translation>某个遮挡体</translation>
    </message>
    <message>
        <source>The system had given the processor to something else: that of %1, or of a thread that it waited for. This time is in no statistic.</source>
        <translation>系统把处理器交给了别的程序：可能是 %1 的处理器，也可能是它所等待的线程的。这段时间不计入任何统计。</translation>
    </message>
    <message>
        <source>A GPU would do this, so it is no part of the frame&apos;s time.</source>
        <translation>这项工作本应由 GPU 完成，因此不计入帧时间。</translation>
    </message>
    <message>
        <source>it is attached to %1, whose visible property is off (in FrameLens that hides children by default; in Unreal only on request)</source>
        <translation>它附加在 %1 上，而后者的 visible 属性已关闭（在 FrameLens 中这默认会隐藏子级；在 Unreal 中须明确要求）</translation>
    </message>
    <message>
        <source>Of the frustum&apos;s planes, it is nearest to leaving by the %1, with %2 m to go.</source>
        <translation>在视锥体的各平面中，它最接近从%1离开，还差 %2 m。</translation>
    </message>
    <message>
        <source>The result is this frame&apos;s, which is possible only in FrameLens: Unreal&apos;s are at least a frame old.</source>
        <translation>这是本帧的结果，这只在 FrameLens 中才可能：Unreal 的结果至少滞后一帧。</translation>
    </message>
    <message>
        <source>It would pass with r.AllowOcclusionQueries 0, or in FrameLens with an occlusionSlack of about %1 m or canBeOccluded off. In Unreal, raise its Bounds Scale.</source>
        <translation>若 r.AllowOcclusionQueries 为 0，它就能通过；在 FrameLens 中，也可将 occlusionSlack 设为约 %1 m 或关闭 canBeOccluded。在 Unreal 中，请调大它的 Bounds Scale。</translation>
    </message>
    <message>
        <source>%1 In FrameLens, with r.NumBufferedOcclusionQueries 0 it would never appear late. Unreal&apos;s least delay is 1.</source>
        <translation>%1在 FrameLens 中，若 r.NumBufferedOcclusionQueries 为 0，它就不会延迟出现。Unreal 的最小延迟为 1。</translation>
    </message>
    <message>
        <source>Not tested as a whole: it is virtualised, so in FrameLens only its clusters are. Nanite also tests each instance, on the GPU.</source>
        <translation>未整体测试：它已虚拟化，因此在 FrameLens 中只逐簇测试。Nanite 还会在 GPU 上测试每个实例。</translation>
    </message>
    <message>
        <source>Not tested: the view had no occluder. In FrameLens that takes an opaque primitive with useAsOccluder on. Unreal&apos;s meshes occlude by default.</source>
        <translation>未测试：视图中没有遮挡体。在 FrameLens 中，遮挡体须是开启了 useAsOccluder 的不透明图元。Unreal 的网格体默认就会遮挡。</translation>
    </message>
    <message>
        <source>%1 descheduled</source>
        <translation>被调度出去的 %1</translation>
    </message>
    <message>
        <source>%1 of the GPU&apos;s stand-in</source>
        <translation>GPU 替身的 %1</translation>
    </message>
    <message>
        <source>The threads took turns: %1 %2, %3 %4 and %5 %6.</source>
        <translation>各线程轮流运行：%1 %2，%3 %4，%5 %6。</translation>
    </message>
    <message>
        <source>%1 took %2</source>
        <translation>%1 用时 %2</translation>
    </message>
    <message>
        <source>%1 limits it: it worked %2 and waited %3 for tasks. %4; %5.</source>
        <translation>瓶颈是 %1：它工作了 %2，等待任务 %3。%4；%5。</translation>
    </message>
    <message>
        <source>Frame %1 took %2. %3</source>
        <translation>第 %1 帧用时 %2。%3</translation>
    </message>
    <message>
        <source>Frame %1 has taken %2 so far. %3</source>
        <translation>第 %1 帧目前已用时 %2。%3</translation>
    </message>
    <message>
        <source>%1 Not counted: %2.</source>
        <translation>%1未计入：%2。</translation>
    </message>
    <message>
        <source>The time of the slowest of the three threads, or their sum if they take turns.</source>
        <translation>三个线程中最慢者的时间；若它们轮流运行，则为三者之和。</translation>
    </message>
    <message>
        <source>%1 (%2 ms, from %3 to %4)</source>
        <translation>%1（%2 ms，从 %3 到 %4）</translation>
    </message>
    <message>
        <source>too noisy to tell</source>
        <translation>噪声太大，无法判断</translation>
    </message>
    <message>
        <source>too small to matter</source>
        <translation>小到可以忽略</translation>
    </message>
    <message>
        <source>%1, in the GPU&apos;s stand-in</source>
        <translation>%1，发生在 GPU 替身中</translation>
    </message>
    <message>
        <source>Times are FrameLens&apos;s own, without the GPU&apos;s stand-in and time off the processor. Each is the mean frame of the median round or stretch. A difference has an interval of %1 confidence.</source>
        <translation>时间是 FrameLens 自身的，不含 GPU 替身和未获得处理器的时间。每个值取居中那一轮或那一段的平均帧。差值附有置信度为 %1 的区间。</translation>
    </message>
    <message>
        <source>at scale %1</source>
        <translation>规模为 %1</translation>
    </message>
    <message>
        <source>virtualised</source>
        <translation>已虚拟化</translation>
    </message>
    <message>
        <source>Bones that were evaluated. A coarser LOD requires fewer.</source>
        <translation>已求值的骨骼。较粗的 LOD 需要的更少。</translation>
    </message>
    <message>
        <source>In FrameLens, the opaque sections of occluders, which the occlusion tests are made against. Unreal&apos;s can take masked ones too, and also saves shading in the base pass.</source>
        <translation>在 FrameLens 中是遮挡体的不透明分段，遮挡测试以它们为依据。Unreal 的深度 Pass 还可包含遮罩分段，并能减少Base Pass 的着色。</translation>
    </message>
    <message>
        <source>Opaque and masked sections, sorted to change state seldom. In FrameLens ties go near to far; Unreal&apos;s deferred renderer ignores distance here.</source>
        <translation>不透明和遮罩分段，按尽量少切换状态排序。在 FrameLens 中，状态相同者再由近到远排序；Unreal 的延迟渲染器在此不考虑距离。</translation>
    </message>
    <message>
        <source>it is masked, which never occludes in FrameLens (it can in Unreal)</source>
        <translation>它使用遮罩材质，在 FrameLens 中从不产生遮挡（在 Unreal 中可以）</translation>
    </message>
    <message>
        <source>useAsOccluder is off, the default in FrameLens (Unreal&apos;s meshes have it on)</source>
        <translation>useAsOccluder 已关闭，这是 FrameLens 中的默认值（Unreal 的网格体默认开启）</translation>
    </message>
    <message>
        <source>in FrameLens a skinned or waving mesh never occludes (it can in Unreal)</source>
        <translation>在 FrameLens 中，蒙皮或带波浪的网格体从不产生遮挡（在 Unreal 中可以）</translation>
    </message>
    <message>
        <source>the GPU&apos;s stand-in</source>
        <translation>GPU 替身</translation>
    </message>
    <message>
        <source>Its bounds are wholly outside one of the frustum&apos;s planes. In FrameLens there are six; Unreal&apos;s usually has no far plane.</source>
        <translation>它的包围盒完全位于视锥体某个平面的外侧。在 FrameLens 中共有六个平面；Unreal 的视锥体通常没有远平面。</translation>
    </message>
    <message>
        <source>The graph %1 was not linked into %2: in FrameLens a graph has at most %3 linked into it, at any depth.</source>
        <translation>图表 %1 未能链接到 %2：在 FrameLens 中，一个图表最多链接 %3 个图表（含各层嵌套）。</translation>
    </message>
    <message>
        <source>The montage %1 cannot pose %2: none of its graphs has a Slot node for &quot;%3&quot;.</source>
        <translation>蒙太奇 %1 无法驱动 %2 的姿势：它的图表中没有对应“%3”的 Slot 节点。</translation>
    </message>
    <message>
        <source>The clip %1 cannot pose %2: it is for another skeleton.</source>
        <translation>动画序列 %1 无法驱动 %2 的姿势：它属于另一个骨架。</translation>
    </message>
    <message>
        <source>%1 cannot be animated: it is a skeletal component, and its mesh has no skeleton.</source>
        <translation>%1 无法播放动画：它是骨骼组件，而其网格体没有骨架。</translation>
    </message>
    <message>
        <source>The most frames to run in a second of real time; under 1 is no cap. In FrameLens it does not change the time step; Unreal&apos;s step follows real time.</source>
        <translation>每秒真实时间内最多运行的帧数；小于 1 为不限。在 FrameLens 中它不会改变时间步长；Unreal 的步长跟随真实时间。</translation>
    </message>
    <message>
        <source>In FrameLens, builds the command list on the RHI thread; at 0 the render thread does. Unreal&apos;s RHI thread hands a finished list to the graphics API.</source>
        <translation>在 FrameLens 中，由 RHI 线程构建命令列表；为 0 时由渲染线程构建。Unreal 的 RHI 线程则把构建好的列表交给图形 API。</translation>
    </message>
    <message>
        <source>Tests bounding spheres against the frustum before boxes. In FrameLens it changes the work, not the verdicts. Unreal&apos;s spheres can be tighter, and cull more.</source>
        <translation>先用包围球、再用包围盒做视锥体测试。在 FrameLens 中，它只改变工作量，不改变判定。Unreal 的包围球可能更紧，因而剔除得更多。</translation>
    </message>
    <message>
        <source>Culls primitives that are behind occluders. At 0 none is tested, and in FrameLens no depth buffer is drawn for the tests. Unreal still draws its depth.</source>
        <translation>剔除位于遮挡体后方的图元。为 0 时不测试任何图元，在 FrameLens 中也不为测试绘制深度缓冲。Unreal 仍会绘制深度。</translation>
    </message>
    <message>
        <source>How many frames late occlusion results arrive. Late ones let things pop in. In FrameLens it can be 0, and the render thread then waits for them. Unreal&apos;s least is 1.</source>
        <translation>遮挡结果延迟到达的帧数。延迟会使物体跳变出现。在 FrameLens 中可以为 0，此时渲染线程会等待结果。Unreal 的最小值为 1。</translation>
    </message>
    <message>
        <source>Merges neighbouring draw commands that agree in mesh range, material and bindings into one instanced draw.</source>
        <translation>把网格体范围、材质和绑定都相同的相邻绘制命令合批为一次实例化绘制调用。</translation>
    </message>
    <message>
        <source>In FrameLens, the most that a drawn cluster may be from its mesh&apos;s true surface, in pixels. Unreal describes it as the triangle edge length to aim for. More gives coarser clusters.</source>
        <translation>在 FrameLens 中是所绘制的簇与网格体真实表面的最大偏差，单位为像素。Unreal 将它描述为目标三角形边长。值越大，簇越粗糙。</translation>
    </message>
    <message>
        <source>The game thread spends long in the handlers of the notifies of %1.</source>
        <translation>游戏线程在 %1 的通知处理程序中耗时很长。</translation>
    </message>
    <message>
        <source>Each runs its handlers on the game thread. Unseen characters need no footsteps.</source>
        <translation>每个通知都在游戏线程上运行其处理程序。看不到的角色不需要脚步声。</translation>
    </message>
    <message>
        <source>They pass every test, and are then hidden or too small. Tighten their bounds, or give small ones a draw distance. In FrameLens, also make what hides them an occluder, as Unreal&apos;s meshes are by default.</source>
        <translation>它们通过了所有测试，最终却被挡住或太小。请收紧它们的包围盒，或为小图元设置绘制距离。在 FrameLens 中，还应把挡住它们的物体设为遮挡体；Unreal 的网格体默认就是遮挡体。</translation>
    </message>
    <message>
        <source>In a frame: %1 occluders are drawn, %2 primitives and clusters are tested, and %3 are hidden.</source>
        <translation>每帧：绘制 %1 个遮挡体，测试 %2 个图元和簇，隐藏 %3 个。</translation>
    </message>
    <message>
        <source>From this camera the tests cost time and save none. Switch them off for such views. In FrameLens you can also choose occluders that stand in front of something; Unreal&apos;s meshes occlude by default.</source>
        <translation>从这个相机看，测试只耗时而不省时。请对这类视图关闭测试。在 FrameLens 中，也可以选择确实挡在其他物体前面的遮挡体；Unreal 的网格体默认就会遮挡。</translation>
    </message>
    <message>
        <source>In FrameLens the engine refuses it and goes on, so what was meant to happen did not. Unreal may warn, assert or crash. The event log of that frame shows what led to it.</source>
        <translation>在 FrameLens 中，引擎会拒绝该操作并继续运行，因此预期的效果没有发生。Unreal 则可能警告、断言失败或崩溃。该帧的事件日志显示了起因。</translation>
    </message>
    <message>
        <source>The render thread waits for each frame&apos;s occlusion results, because r.NumBufferedOcclusionQueries is 0, which is possible only in FrameLens.</source>
        <translation>渲染线程等待每帧的遮挡结果，因为 r.NumBufferedOcclusionQueries 为 0，这只在 FrameLens 中才可能。</translation>
    </message>
    <message>
        <source>Results that are a frame late need no wait unless the GPU is behind, though they let things pop in.</source>
        <translation>滞后一帧的结果无需等待（除非 GPU 落后），但会让物体跳变出现。</translation>
    </message>
    <message>
        <source>Lost against threads that overlap</source>
        <translation>相对于线程重叠运行的损失</translation>
    </message>
    <message>
        <source>Notify</source>
        <translation>通知</translation>
    </message>
    <message>
        <source>The notify that it handles. With none, it handles all.</source>
        <translation>它处理的通知。留空则处理全部。</translation>
    </message>
    <message>
        <source>If it names a notify, its mesh is shown from the handled one until that, as a weapon&apos;s trail is.</source>
        <translation>若指定了通知，其网格体会从所处理的通知起一直显示到该通知，就像武器的拖尾。</translation>
    </message>
    <message>
        <source>A variable of the character&apos;s graphs to set.</source>
        <translation>要设置的角色图表变量。</translation>
    </message>
    <message>
        <source>What that variable is set to.</source>
        <translation>该变量要设成的值。</translation>
    </message>
    <message>
        <source>A montage for the character to play.</source>
        <translation>让角色播放的蒙太奇。</translation>
    </message>
    <message>
        <source>Microseconds of further work on the game thread, as for a trace or a sound.</source>
        <translation>游戏线程上额外工作的微秒数，例如射线检测或声音。</translation>
    </message>
    <message>
        <source>Metres that its depth is brought towards the viewer, so that it wins over a surface that it lies on. It is a property only in FrameLens; in Unreal a material would do that.</source>
        <translation>其深度向观察方向拉近的米数，使它能盖过所贴的表面。只有在 FrameLens 中才有此属性；在 Unreal 中这由材质来做。</translation>
    </message>
    <message>
        <source>Its opaque sections are drawn into the depth buffer, and hide what is behind them. In FrameLens it is off by default, and masked, skinned and waving meshes never occlude. In Unreal it is on, and they can.</source>
        <translation>它的不透明分段会绘入深度缓冲，并遮挡其后的物体。在 FrameLens 中默认关闭，且遮罩、蒙皮和带波浪的网格体从不产生遮挡。在 Unreal 中默认开启，这些网格体也可以遮挡。</translation>
    </message>
    <message>
        <source>Whether it is tested against the depth buffer. It is a property only in FrameLens; in Unreal the proxy decides.</source>
        <translation>是否用深度缓冲对它做测试。只有在 FrameLens 中才有此属性；在 Unreal 中由代理决定。</translation>
    </message>
    <message>
        <source>Metres added to each side of its bounds for that test, so that it appears before it is needed. It is a property only in FrameLens; in Unreal, raise Bounds Scale.</source>
        <translation>做该测试时包围盒每侧扩大的米数，使它提前出现。只有在 FrameLens 中才有此属性；在 Unreal 中请调大 Bounds Scale。</translation>
    </message>
    <message>
        <source>The shape that it sweeps and that blocks the sweeps of others. In FrameLens it is fitted to the mesh&apos;s bounds; Unreal&apos;s meshes carry their own.</source>
        <translation>它扫掠时所用、并阻挡其他物体扫掠的形状。在 FrameLens 中按网格体的包围盒拟合；Unreal 的网格体自带碰撞形状。</translation>
    </message>
    <message>
        <source>In FrameLens, blocks the walkability grid under its bounds. Unreal builds a navigation mesh from collision shapes.</source>
        <translation>在 FrameLens 中，阻挡其包围盒下方的可行走栅格。Unreal 则根据碰撞形状构建导航网格体。</translation>
    </message>
    <message>
        <source>Acts on the game thread when a character of its actor fires a notify.</source>
        <translation>当其 Actor 的角色触发通知时，在游戏线程上执行操作。</translation>
    </message>
    <message>
        <source>%1 The GPU&apos;s stand-in took %2; the CPU&apos;s Collection phase took %3.</source>
        <translation>%1GPU 替身用时 %2；CPU 的 Collection 阶段用时 %3。</translation>
    </message>
    <message>
        <source>%1 They also hid %2 clusters of instances.</source>
        <translation>%1它们还隐藏了 %2 个实例簇。</translation>
    </message>
    <message>
        <source>with unsaved edits</source>
        <translation>含未保存的编辑</translation>
    </message>
    <message>
        <source>The game thread has finished its frame, and waits for the render side to finish the one before. Time here means that rendering, the GPU or vsync limits the frame, so faster game code would not shorten it. Game thread idle time also counts the sleep for a frame rate cap.</source>
        <translation>游戏线程已完成本帧，正在等待渲染侧完成上一帧。此处有耗时说明瓶颈在渲染、GPU 或垂直同步，加快游戏代码并不能缩短帧时间。Game thread idle time 还包含为帧率上限而休眠的时间。</translation>
    </message>
    <message>
        <source>Ticks are queued as tasks, group by group. The game thread runs its own, and waits for the workers&apos;. In FrameLens it waits in every group; Unreal starts TG_DuringPhysics without waiting. A tick whose prerequisite is in a later group is demoted to that group.</source>
        <translation>Tick 按组依次作为任务入队。游戏线程运行自己的 Tick，并等待工作线程的 Tick。在 FrameLens 中每个组都要等待；Unreal 启动 TG_DuringPhysics 后并不等待。若某个 Tick 的前置 Tick 在更晚的组中，它会被降级到那个组。</translation>
    </message>
    <message>
        <source>One task for each ticking actor or component. The cost follows how many are enabled, including those that change nothing. A longer interval cuts it, and turning the tick off removes it.</source>
        <translation>每个要 Tick 的 Actor 或组件对应一个任务。开销取决于启用的数量，什么都不改变的也算在内。加大间隔可减少这部分开销，关闭 Tick 则可将其省去。</translation>
    </message>
    <message>
        <source>A move updates the world transform and bounds of a component and of everything attached to it, at once, and marks each for the end of the frame. Moving one actor twice pays for all its children twice, unless both moves are in one scoped move.</source>
        <translation>一次移动会立即更新组件及其所有附加组件的世界变换和包围盒，并逐个标记，留待帧末处理。把同一个 Actor 移动两次，其所有子级的开销也要付两次，除非两次移动在同一个作用域移动中。</translation>
    </message>
    <message>
        <source>A change that a proxy cannot take in place, such as another material or mesh, destroys the proxy and makes a new one. That costs far more than a move, on both threads, and drops its cached draw commands. Spawning, destroying and streaming also add and remove proxies.</source>
        <translation>代理无法就地接受的更改（如更换材质或网格体）会销毁该代理并新建一个。这在两个线程上的开销都远大于移动，还会丢弃其缓存的绘制命令。生成、销毁和流送也会添加和移除代理。</translation>
    </message>
    <message>
        <source>A static mesh&apos;s draw commands are built when it enters the scene, and are then reused. If this is costly in every frame, look for primitives that keep being added, or proxies that are re-created.</source>
        <translation>静态网格体的绘制命令在它进入场景时构建，之后一直复用。如果此项每帧都很耗时，请查找不断被添加的图元或被重建的代理。</translation>
    </message>
    <message>
        <source>Primitives in the frustum are culled by tests made in an earlier frame. The results come late, so things can pop in, and a test that never hides anything is pure cost. In Unreal the GPU makes the tests, so time here can be a wait for it.</source>
        <translation>依据较早一帧所做的测试剔除视锥体内的图元。结果有滞后，所以物体可能跳变出现；从不剔除任何东西的测试则纯属开销。在 Unreal 中测试由 GPU 完成，因此此处的耗时可能是在等待 GPU。</translation>
    </message>
    <message>
        <source>Unreal records the merged draws in a command list, which the RHI thread hands to the graphics API. The cost follows the draws and state changes, and can include waits for the GPU or vsync. In FrameLens the RHI thread builds the list, and there is no driver or GPU.</source>
        <translation>Unreal 把合批后的绘制调用记录到命令列表中，再由 RHI 线程交给图形 API。开销取决于绘制调用和状态切换的数量，还可能包含等待 GPU 或垂直同步的时间。在 FrameLens 中由 RHI 线程构建该列表，且没有驱动或 GPU。</translation>
    </message>
    <message>
        <source>These meshes have no draws of their own. The GPU chooses their clusters by error on screen, culls them and rasterises them. The CPU sets up those passes and keeps the materials in bins. In FrameLens the CPU also does the GPU&apos;s part, as a stand-in.</source>
        <translation>这些网格体没有各自的绘制调用。GPU 按屏幕误差选取它们的簇，再剔除并光栅化。CPU 负责设置这些 Pass 并对材质分箱。在 FrameLens 中，CPU 还作为替身完成 GPU 的那部分工作。</translation>
    </message>
    <message>
        <source>A character&apos;s event graph and montages run on the game thread before its graph goes to a worker. Root motion from everything, or a graph that is not thread-safe, keeps the graph&apos;s update here too.</source>
        <translation>角色的事件图表和蒙太奇先在游戏线程上运行，之后其图表才交给工作线程。从所有动画中提取根运动，或图表非线程安全时，图表的更新也会留在这里。</translation>
    </message>
    <message>
        <source>A worker samples the clips that have weight, blends them, and takes the pose to component space. The same task usually updates the graph first. The cost is characters times bones times active nodes, so lower rates and LODs for distant characters cut it.</source>
        <translation>工作线程对有权重的动画序列采样、混合，再把姿势转换到组件空间。同一任务通常会先更新图表。开销为角色数 × 骨骼数 × 活动节点数，因此降低远处角色的更新频率和 LOD 精度可以减少开销。</translation>
    </message>
    <message>
        <source>A thread needs the result of tasks that are not done, and may run tasks meanwhile. In a tick group, much of this time is the game thread&apos;s own ticks. A true wait is a symptom: its cause is the chain of tasks that ends it. On an idle worker it costs nothing.</source>
        <translation>线程需要尚未完成的任务的结果，其间可能运行任务。在 Tick 组中，这段时间有很大一部分是游戏线程自己的 Tick。真正的等待只是症状：起因是结束它的那条任务链。在空闲的工作线程上它没有开销。</translation>
    </message>
    <message>
        <source>The caller and some helpers claim blocks of a loop&apos;s items. The caller then waits for the blocks that still run, so one long block, or a helper that is interrupted in one, sets the loop&apos;s length.</source>
        <translation>调用方和若干辅助线程按块领取循环中的各项。随后调用方要等待仍在运行的块，因此一个耗时长的块，或一个在块中途被打断的辅助线程，就决定了循环的时长。</translation>
    </message>
    <message>
        <source>In FrameLens a frame has eleven phases, shown along the top. The first six belong to the game thread: input, four groups of ticks, and a flush that sends what changed to the render thread. Unreal has more, such as physics.</source>
        <translation>在 FrameLens 中，一帧有十一个阶段，显示在顶部。前六个属于游戏线程：输入、四个 Tick 组，以及把变化发送给渲染线程的刷新。Unreal 还有更多阶段，例如物理。</translation>
    </message>
    <message>
        <source>The cart has moved, and its proxy has not. The change is on its way as a render command. Each thread works on its own copy, so neither needs a lock for it.</source>
        <translation>推车已经移动，但它的代理还没有。这一变化正以渲染命令的形式在途中。每个线程只处理自己的副本，所以都不需要为它加锁。</translation>
    </message>
    <message>
        <source>Each cell is a slot. Any thread may flush the parallel list, and only the game thread the other. The violation is on purpose: this demo also marks from a worker. In FrameLens that is refused; in Unreal it is a bug that can crash.</source>
        <translation>每个格子是一个槽位。并行列表可由任意线程刷新，另一个只能由游戏线程刷新。下面的违规是有意为之：这个演示还会从工作线程发起标记。在 FrameLens 中这会被拒绝；在 Unreal 中这是可能导致崩溃的错误。</translation>
    </message>
    <message>
        <source>In FrameLens a frame&apos;s commands travel to the render thread as one packet. Unreal sends them throughout the frame.</source>
        <translation>在 FrameLens 中，一帧的命令会打成一个包发往渲染线程。Unreal 则在一帧之中陆续发送。</translation>
    </message>
    <message>
        <source>Four phases are left: Visibility, Collection, Passes and Submit. In FrameLens the RHI thread builds the command list. Unreal&apos;s hands a finished list to the graphics API.</source>
        <translation>还剩四个阶段：Visibility、Collection、Passes 和 Submit。在 FrameLens 中由 RHI 线程构建命令列表。Unreal 的 RHI 线程则把构建好的列表交给图形 API。</translation>
    </message>
    <message>
        <source>One thread now plays every part in turn, so nothing overlaps. In FrameLens the scene&apos;s state is the same bit for bit, with any number of workers. Unreal does not promise that.</source>
        <translation>现在由一个线程轮流承担所有工作，因此没有任何重叠。在 FrameLens 中，无论有多少工作线程，场景状态都逐位相同。Unreal 不保证这一点。</translation>
    </message>
    <message>
        <source>It is visible, though its pane is marked as an occluder: translucent surfaces hide nothing. In FrameLens only opaque ones that you mark do. In Unreal opaque meshes occlude by default, and masked ones can too.</source>
        <translation>它是可见的，尽管它前面的玻璃被标为遮挡体：半透明表面不遮挡任何物体。在 FrameLens 中，只有你标为遮挡体的不透明表面才会遮挡。在 Unreal 中，不透明网格体默认就会遮挡，遮罩网格体也可以。</translation>
    </message>
    <message>
        <source>Each section of a visible mesh gives a draw command for each pass that takes it. Neighbours with the same mesh, material and bindings are then merged, so the funnel ends with fewer draws than commands.</source>
        <translation>可见网格体的每个分段，为接受它的每个 Pass 产生一条绘制命令。网格体、材质和绑定都相同的相邻命令随后会合批，因此漏斗末端的绘制调用数少于命令数。</translation>
    </message>
    <message>
        <source>Game code does not set this character&apos;s bones. It sets variables, and the graph&apos;s rules do the rest. One rule leaves Idle once speed is over 0.1.</source>
        <translation>游戏代码不直接设置这个角色的骨骼。它只设置变量，其余交给图表的规则。有一条规则会在 speed 超过 0.1 时离开 Idle。</translation>
    </message>
    <message>
        <source>The game thread copies data to the graph&apos;s proxy, advances montages, and runs the native update and the event graph. A worker updates and evaluates the graph, and the game thread then takes the pose.</source>
        <translation>游戏线程把数据复制到图表的代理，推进蒙太奇，并运行原生更新和事件图表。工作线程对图表进行更新和求值，随后游戏线程取回姿势。</translation>
    </message>
    <message>
        <source>%1 of up to %2</source>
        <translation>%1 帧，最长 %2</translation>
    </message>
    <message>
        <source>Frames over twice the median: %1 before, and %2 after.</source>
        <translation>超过中位数两倍的帧：之前 %1，之后 %2。</translation>
    </message>
    <message>
        <source>The notify handler %1 names a notify, a variable or a montage that its character does not have.</source>
        <translation>通知处理程序 %1 指定了其角色所没有的通知、变量或蒙太奇。</translation>
    </message>
    <message>
        <source>Each runs its handlers on the game thread. Make those cheaper, or fire fewer.</source>
        <translation>每个通知都在游戏线程上运行其处理程序。请降低处理程序的开销，或减少触发。</translation>
    </message>
    <message>
        <source>Each of its instances has its own.</source>
        <translation>它的每个实例各有自己的 LOD。</translation>
    </message>
    <message>
        <source>Instance %1 is drawn, with a cluster of %2. %3</source>
        <translation>实例 %1 被绘制，所在的簇共有 %2 个实例。%3</translation>
    </message>
    <message>
        <source>There is no camera, and so no picture to compare.</source>
        <translation>没有相机，因此没有可比较的画面。</translation>
    </message>
    <message>
        <source>No pixel changes.</source>
        <translation>没有像素发生变化。</translation>
    </message>
    <message>
        <source>The picture changes: %1 of its pixels, in frame %2.</source>
        <translation>画面有变化：第 %2 帧中有 %1 的像素改变。</translation>
    </message>
    <message>
        <source>The picture stays the same, but for at most %1 of its pixels.</source>
        <translation>画面保持不变，至多只有 %1 的像素不同。</translation>
    </message>
    <message>
        <source>ticks</source>
        <translation>Tick</translation>
    </message>
    <message>
        <source>transform updates</source>
        <translation>变换更新</translation>
    </message>
    <message>
        <source>poses</source>
        <translation>姿势</translation>
    </message>
    <message>
        <source>graph updates on the game thread</source>
        <translation>游戏线程上的动画图更新</translation>
    </message>
    <message>
        <source>end-of-frame updates</source>
        <translation>帧末更新</translation>
    </message>
    <message>
        <source>re-created proxies</source>
        <translation>代理重建</translation>
    </message>
    <message>
        <source>render commands</source>
        <translation>渲染命令</translation>
    </message>
    <message>
        <source>primitives to cull</source>
        <translation>待剔除的图元</translation>
    </message>
    <message>
        <source>occlusion tests</source>
        <translation>遮挡测试</translation>
    </message>
    <message>
        <source>calls on the dynamic path</source>
        <translation>动态路径调用</translation>
    </message>
    <message>
        <source>rebuilds of cached commands</source>
        <translation>缓存命令重建</translation>
    </message>
    <message>
        <source>draw commands</source>
        <translation>绘制命令</translation>
    </message>
    <message>
        <source>draws</source>
        <translation>绘制调用</translation>
    </message>
    <message>
        <source>Measured here, a frame: %1.</source>
        <translation>本机实测，一帧：%1。</translation>
    </message>
    <message>
        <source>Measured here, the %1 thread&apos;s own time: %2.</source>
        <translation>本机实测，%1 线程自身的时间：%2。</translation>
    </message>
    <message>
        <source>%1 more %2</source>
        <translation>%2多 %1 个</translation>
    </message>
    <message>
        <source>%1 fewer %2</source>
        <translation>%2少 %1 个</translation>
    </message>
    <message>
        <source>%1 more on the %2 (from %3 to %4), with %5 at %6 each</source>
        <translation>%2多用 %1（从 %3 到 %4），其中%5，每个 %6</translation>
    </message>
    <message>
        <source>%1 less on the %2 (from %3 to %4), with %5 at %6 each</source>
        <translation>%2少用 %1（从 %3 到 %4），其中%5，每个 %6</translation>
    </message>
    <message>
        <source>game thread</source>
        <translation>游戏线程</translation>
    </message>
    <message>
        <source>render thread</source>
        <translation>渲染线程</translation>
    </message>
    <message>
        <source>RHI thread</source>
        <translation>RHI 线程</translation>
    </message>
    <message>
        <source>Estimated for %1: no thread changes by 1% of the frame.</source>
        <translation>按 %1 估算：没有线程的变化达到一帧的 1%。</translation>
    </message>
    <message>
        <source>Estimated for %1, in a frame: %2.</source>
        <translation>按 %1 估算，每帧：%2。</translation>
    </message>
    <message>
        <source>An estimate is each count times its cost on %1. It has no GPU time.</source>
        <translation>估算值是各项计数乘以它在 %1 上的开销，不含 GPU 时间。</translation>
    </message>
    <message>
        <source>%1 That set has no cost for %2, so the time measured here stands in.</source>
        <translation>%1该开销集缺少%2的开销，因此以本机实测时间代替。</translation>
    </message>
    <message>
        <source>triangles</source>
        <translation>三角形</translation>
    </message>
    <message>
        <source>But a frame has %1.</source>
        <translation>但每帧%1。</translation>
    </message>
    <message>
        <source>On the %1, %2: %3 each.</source>
        <translation>%1，%2：每个 %3。</translation>
    </message>
    <message>
        <source>Not derived, so that the time measured here stands in: %1.</source>
        <translation>以下各项无法推算，以本机实测时间代替：%1。</translation>
    </message>
    <message>
        <source>multiThreaded = on for %1</source>
        <translation>为 %1 设置 multiThreaded = 开</translation>
    </message>
    <message>
        <source>The graph was kept on the game thread on purpose. A run cannot show that it is safe on a worker.</source>
        <translation>该动画图是有意留在游戏线程上的。仅靠运行无法证明它在工作线程上是安全的。</translation>
    </message>
    <message>
        <source>In handlers</source>
        <translation>处理函数中</translation>
    </message>
    <message>
        <source>While no view sees them, their graphs stand still and fire no notifies.</source>
        <translation>没有视图看到它们时，它们的动画图会停住，也不触发通知。</translation>
    </message>
    <message>
        <source>%1 are small on the screen, yet a pose is evaluated for each in every frame.</source>
        <translation>%1 在屏幕上很小，却每帧都在逐个求值姿势。</translation>
    </message>
    <message>
        <source>Poses evaluated in a frame for small characters: %1, of %2.</source>
        <translation>每帧为小角色求值的姿势：%1 个，共 %2 个。</translation>
    </message>
    <message>
        <source>With updateRateOptimizations a small character is evaluated in every second or third frame, and blended in between.</source>
        <translation>开启 updateRateOptimizations 后，小角色每两帧或三帧求值一次，其间靠混合过渡。</translation>
    </message>
    <message>
        <source>Leave r.MeshDrawCommands.UseCachedCommands at its default, 1, in DefaultEngine.ini and the device profiles.</source>
        <translation>在 DefaultEngine.ini 和设备配置中，让 r.MeshDrawCommands.UseCachedCommands 保持默认值 1。</translation>
    </message>
    <message>
        <source>Copies of one mesh are drawn one by one, because r.MeshDrawCommands.DynamicInstancing is 0.</source>
        <translation>同一网格的多个副本被逐个绘制，因为 r.MeshDrawCommands.DynamicInstancing 为 0。</translation>
    </message>
    <message>
        <source>Neighbouring commands that agree in mesh and material can be one instanced draw.</source>
        <translation>网格和材质都相同的相邻命令可以合并为一次实例化绘制。</translation>
    </message>
    <message>
        <source>Leave r.MeshDrawCommands.DynamicInstancing at its default, 1, in DefaultEngine.ini and the device profiles.</source>
        <translation>在 DefaultEngine.ini 和设备配置中，让 r.MeshDrawCommands.DynamicInstancing 保持默认值 1。</translation>
    </message>
    <message>
        <source>Copies of one mesh, such as %1, are drawn apart, because their materials or depth biases differ.</source>
        <translation>同一网格的多个副本（如 %1）被分开绘制，因为它们的材质或深度偏移不同。</translation>
    </message>
    <message>
        <source>Draws merge only if they agree in both. Use fewer materials for one mesh.</source>
        <translation>两者都相同的绘制才能合并。请减少同一网格所用的材质。</translation>
    </message>
    <message>
        <source>Draws in a frame that could have merged: %1, of %2.</source>
        <translation>每帧本可合并的绘制调用：%1 个，共 %2 个。</translation>
    </message>
    <message>
        <source>It turns occlusion off everywhere. From other places, the tests may hide much.</source>
        <translation>它会在所有地方关闭遮挡剔除。从别处看，遮挡测试可能剔除很多东西。</translation>
    </message>
    <message>
        <source>Findings hold only for what the game camera saw. Put it where the player stands, or record a route through the level.</source>
        <translation>这些结果只适用于游戏相机看到的内容。请把它放到玩家所在的位置，或录制一条穿过关卡的路线。</translation>
    </message>
    <message>
        <source>Look in the Output Log for a warning or a failed ensure about the same component, and mend the code or Blueprint that it names.</source>
        <translation>在 Output Log 中查找关于同一组件的警告或失败的 ensure，并修改它指出的代码或蓝图。</translation>
    </message>
    <message>
        <source>In the component&apos;s Details, raise Bounds Scale, or on a skeletal mesh turn Component Use Fixed Skel Bounds off.</source>
        <translation>在组件的 Details 中调大 Bounds Scale；若是骨骼网格，则关闭 Component Use Fixed Skel Bounds。</translation>
    </message>
    <message>
        <source>Find the code or Blueprint that keeps calling Set Visibility or Set Hidden in Game on it.</source>
        <translation>找出反复对它调用 Set Visibility 或 Set Hidden in Game 的代码或蓝图。</translation>
    </message>
    <message>
        <source>Find what calls MarkRenderStateDirty on the component in every frame, such as a setter in Event Tick, and call it only on a change.</source>
        <translation>找出每帧对该组件调用 MarkRenderStateDirty 的地方（例如 Event Tick 中的设值函数），改为仅在有变化时调用。</translation>
    </message>
    <message>
        <source>In place of Set Material or Set Static Mesh, change a parameter of a Material Instance Dynamic, or the component&apos;s Custom Primitive Data.</source>
        <translation>不要用 Set Material 或 Set Static Mesh，改为修改 Material Instance Dynamic 的参数或组件的 Custom Primitive Data。</translation>
    </message>
    <message>
        <source>In the proxy&apos;s GetDynamicMeshElements, take memory from the collector, with AllocateMesh and AllocateOneFrameResource.</source>
        <translation>在代理的 GetDynamicMeshElements 中，用 AllocateMesh 和 AllocateOneFrameResource 从收集器取得内存。</translation>
    </message>
    <message>
        <source>Use a static mesh, and move its vertices with World Position Offset in its material.</source>
        <translation>改用静态网格，并在其材质中用 World Position Offset 移动顶点。</translation>
    </message>
    <message>
        <source>Keep Occlusion Culling on, under Project Settings › Rendering › Culling. In the Details of what is hidden, lower Bounds Scale or set Desired Max Draw Distance.</source>
        <translation>保持 Project Settings › Rendering › Culling 中的 Occlusion Culling 开启。在被挡住对象的 Details 中调小 Bounds Scale，或设置 Desired Max Draw Distance。</translation>
    </message>
    <message>
        <source>Select the actors and use Actor › Merge Actors › Batch, or put them in one Hierarchical Instanced Static Mesh component.</source>
        <translation>选中这些 Actor 并使用 Actor › Merge Actors › Batch，或把它们放进一个 Hierarchical Instanced Static Mesh 组件。</translation>
    </message>
    <message>
        <source>Unmerged draws</source>
        <translation>未合并的绘制</translation>
    </message>
    <message>
        <source>Give the copies one material, and put what sets them apart in each component&apos;s Custom Primitive Data.</source>
        <translation>让这些副本共用一个材质，把彼此的差异放进各组件的 Custom Primitive Data。</translation>
    </message>
    <message>
        <source>No draw distance</source>
        <translation>没有绘制距离</translation>
    </message>
    <message>
        <source>Place a Cull Distance Volume round them, and enter the pairs in its Cull Distances, in centimetres. For what moves, set Desired Max Draw Distance in its Details.</source>
        <translation>在它们周围放置 Cull Distance Volume，并在其 Cull Distances 中以厘米填入各对数值。对会移动的对象，在其 Details 中设置 Desired Max Draw Distance。</translation>
    </message>
    <message>
        <source>Small shadow casters</source>
        <translation>过小的阴影投射物</translation>
    </message>
    <message>
        <source>In each component&apos;s Details, turn Cast Shadow off.</source>
        <translation>在各组件的 Details 中关闭 Cast Shadow。</translation>
    </message>
    <message>
        <source>Never seen</source>
        <translation>从未被看到</translation>
    </message>
    <message>
        <source>Delete the actors, move them to a level that is streamed in when it is needed, or turn Hidden in Game on in their Details.</source>
        <translation>删除这些 Actor，或把它们移到按需流送的关卡中，或在其 Details 中开启 Hidden in Game。</translation>
    </message>
    <message>
        <source>Turn Occlusion Culling off, under Project Settings › Rendering › Culling, or put r.AllowOcclusionQueries=0 in the device profile.</source>
        <translation>关闭 Project Settings › Rendering › Culling 中的 Occlusion Culling，或在设备配置中写入 r.AllowOcclusionQueries=0。</translation>
    </message>
    <message>
        <source>Turn Use Multi Threaded Animation Update on, in the Class Settings of that Animation Blueprint, and keep Allow Multi Threaded Animation Update on in Project Settings. Root Motion from Everything also keeps the update on the game thread.</source>
        <translation>在该动画蓝图的 Class Settings 中开启 Use Multi Threaded Animation Update，并保持 Project Settings 中的 Allow Multi Threaded Animation Update 开启。Root Motion from Everything 也会让更新留在游戏线程上。</translation>
    </message>
    <message>
        <source>Turn Warn About Blueprint Usage on in the Animation Blueprint, and wire plain variables to the pins that it names.</source>
        <translation>在动画蓝图中开启 Warn About Blueprint Usage，并把普通变量直接连到它指出的引脚。</translation>
    </message>
    <message>
        <source>Move the Event Graph&apos;s work to the function Blueprint Thread Safe Update Animation.</source>
        <translation>把 Event Graph 中的工作移到 Blueprint Thread Safe Update Animation 函数中。</translation>
    </message>
    <message>
        <source>In each notify&apos;s Details, set Notify Filter Type to LOD or raise Trigger Weight Threshold. On the component, set Visibility Based Anim Tick Option to Only Tick Montages when Not Rendered.</source>
        <translation>在各通知的 Details 中把 Notify Filter Type 设为 LOD，或调高 Trigger Weight Threshold。在组件上把 Visibility Based Anim Tick Option 设为 Only Tick Montages when Not Rendered。</translation>
    </message>
    <message>
        <source>In the attached component&apos;s Details, set Collision Presets to NoCollision, or clear its Parent Socket.</source>
        <translation>在所附加组件的 Details 中把 Collision Presets 设为 NoCollision，或清空其 Parent Socket。</translation>
    </message>
    <message>
        <source>In the skeletal mesh component&apos;s Details, set Visibility Based Anim Tick Option to Always Tick Pose, which refreshes bones only while it is rendered.</source>
        <translation>在骨骼网格组件的 Details 中把 Visibility Based Anim Tick Option 设为 Always Tick Pose，这样只在被渲染时才刷新骨骼。</translation>
    </message>
    <message>
        <source>No update rates</source>
        <translation>未启用更新频率</translation>
    </message>
    <message>
        <source>In the skeletal mesh component&apos;s Details, turn Enable Update Rate Optimizations on.</source>
        <translation>在骨骼网格组件的 Details 中开启 Enable Update Rate Optimizations。</translation>
    </message>
    <message>
        <source>In the component&apos;s Details, turn Start with Tick Enabled off, or raise Tick Interval.</source>
        <translation>在组件的 Details 中关闭 Start with Tick Enabled，或调大 Tick Interval。</translation>
    </message>
    <message>
        <source>Call Set Actor Location once in a frame, or in C++ put the moves inside an FScopedMovementUpdate.</source>
        <translation>每帧只调用一次 Set Actor Location，或在 C++ 中把这些移动放进 FScopedMovementUpdate。</translation>
    </message>
    <message>
        <source>In the Details of the component that reads the character, set Tick Group to Post Update Work.</source>
        <translation>在读取该角色的组件的 Details 中，把 Tick Group 设为 Post Update Work。</translation>
    </message>
    <message>
        <source>Pass EParallelForFlags::Unbalanced to that ParallelFor.</source>
        <translation>给该 ParallelFor 传入 EParallelForFlags::Unbalanced。</translation>
    </message>
    <message>
        <source>Select that frame in Unreal Insights, and compare its timers with those of a usual frame.</source>
        <translation>在 Unreal Insights 中选中该帧，把它的计时器与普通帧的作比较。</translation>
    </message>
    <message>
        <source>Select the timer in Unreal Insights, and read its Callers and Callees.</source>
        <translation>在 Unreal Insights 中选中该计时器，查看其 Callers 和 Callees。</translation>
    </message>
    <message>
        <source>What is wrong comes first, and then what costs most, as estimated for %1. There a frame takes about %2, without the GPU.</source>
        <translation>错误排在最前，其后按 %1 上的估算开销从高到低排列。在该设备上一帧约需 %2，不含 GPU。</translation>
    </message>
    <message>
        <source>It has stopped: it was last seen in frame %1.</source>
        <translation>它已停止：最后一次出现在第 %1 帧。</translation>
    </message>
    <message>
        <source>Estimated for %1: %2 in a frame. Where that set has no cost, the time measured here stands in. Measured here: %3.</source>
        <translation>按 %1 估算：每帧 %2。该开销集缺少的项以本机实测时间代替。本机实测：%3。</translation>
    </message>
    <message>
        <source>Estimated for %1: %2 in a frame. Measured here: %3.</source>
        <translation>按 %1 估算：每帧 %2。本机实测：%3。</translation>
    </message>
    <message>
        <source>Measured here: %1 in a frame. That stands in, since %2 has no cost for this work.</source>
        <translation>本机实测：每帧 %1。%2 没有这项工作的开销，因此以它代替。</translation>
    </message>
    <message>
        <source>Work that it shares with the finding &quot;%1&quot; is counted there.</source>
        <translation>与诊断“%1”共有的工作已计入该诊断。</translation>
    </message>
    <message>
        <source>Not offered: %1. %2</source>
        <translation>不予提供：%1。%2</translation>
    </message>
    <message>
        <source>A fix is being run, to see whether it helps.</source>
        <translation>正在运行一个修复，看它是否有效。</translation>
    </message>
    <message>
        <source>Proven on frames %2 to %3: %1.</source>
        <translation>已在第 %2 至 %3 帧上验证：%1。</translation>
    </message>
    <message>
        <source>A trade, run on frames %2 to %3: %1.</source>
        <translation>有取舍，已在第 %2 至 %3 帧上运行：%1。</translation>
    </message>
    <message>
        <source>On frames %1 to %2, no fix helps and leaves the picture alone.</source>
        <translation>在第 %1 至 %2 帧上，没有既有效又不改变画面的修复。</translation>
    </message>
    <message>
        <source>Fixes applied: %1, proven together on frames %2 to %3.</source>
        <translation>已应用的修复：%1 个，已在第 %2 至 %3 帧上一并验证。</translation>
    </message>
    <message>
        <source>%1: %2. %3</source>
        <translation>%1：%2。%3</translation>
    </message>
    <message>
        <source>It changes how %1 moves.</source>
        <translation>它改变了 %1 的运动。</translation>
    </message>
    <message>
        <source>It changes how %1 and %2 more move.</source>
        <translation>它改变了 %1 及另外 %2 个对象的运动。</translation>
    </message>
    <message>
        <source>%1 from %2 to %3</source>
        <translation>%1 从 %2 到 %3</translation>
    </message>
    <message>
        <source>Counted in a frame: %1.</source>
        <translation>每帧计数：%1。</translation>
    </message>
    <message>
        <source>The changes that those actions make no longer happen.</source>
        <translation>那些动作所做的改动将不再发生。</translation>
    </message>
    <message>
        <source>A tick that is only waiting for its moment is stopped for good.</source>
        <translation>只是在等待时机的 Tick 会被永久停止。</translation>
    </message>
    <message>
        <source>%1 primitives that never move, such as %2, could be instanced.</source>
        <translation>有 %1 个从不移动的图元（如 %2）可以实例化。</translation>
    </message>
    <message>
        <source>The fix leaves %1 as they are. %2</source>
        <translation>该修复让其中 %1 个保持原样。%2</translation>
    </message>
    <message>
        <source>Occlusion results arrive late, so what keeps passing an occluder&apos;s edge is missing when it should show. In FrameLens, give it occlusionSlack, or do not test it.</source>
        <translation>遮挡结果会迟到，所以反复经过遮挡物边缘的对象在该出现时却不见了。在 FrameLens 中，可给它设置 occlusionSlack，或不对它做测试。</translation>
    </message>
    <message>
        <source>In the component&apos;s Details, raise Bounds Scale.</source>
        <translation>在组件的 Details 中调大 Bounds Scale。</translation>
    </message>
    <message>
        <source>In the component&apos;s Details, change Desired Max Draw Distance or Min Draw Distance.</source>
        <translation>在组件的 Details 中修改 Desired Max Draw Distance 或 Min Draw Distance。</translation>
    </message>
    <message>
        <source>Small things with no draw distance, such as %1, are drawn where they hardly show.</source>
        <translation>没有绘制距离的小物件（如 %1）在几乎看不出的地方仍被绘制。</translation>
    </message>
    <message>
        <source>Primitives in a frame that are drawn at under about %1 of the picture&apos;s height: %2.</source>
        <translation>每帧以不足画面高度约 %1 的大小绘制的图元：%2 个。</translation>
    </message>
    <message>
        <source>A cull distance volume gives everything in it a draw distance by its size.</source>
        <translation>剔除距离体积会按大小为其中的所有对象指定绘制距离。</translation>
    </message>
    <message>
        <source>a cull distance volume that is fitted to the route</source>
        <translation>一个按路线拟合的剔除距离体积</translation>
    </message>
    <message>
        <source>%1 cast shadows, though on this route they are always under %2 of the picture&apos;s height.</source>
        <translation>%1 会投射阴影，但在这条路线上它们始终不足画面高度的 %2。</translation>
    </message>
    <message>
        <source>Their commands in the shadow pass, in a frame: %1.</source>
        <translation>它们每帧在阴影通道中的命令：%1 条。</translation>
    </message>
    <message>
        <source>A shadow costs as many commands however small it is. Switch it off where it adds nothing.</source>
        <translation>阴影再小，所需的命令也一样多。在它毫无作用的地方请把它关掉。</translation>
    </message>
    <message>
        <source>No view sees %1 in any of these frames.</source>
        <translation>在这些帧中，没有任何视图看到过 %1。</translation>
    </message>
    <message>
        <source>Each is still culled in every frame, and may cast a shadow. If these frames cover everywhere that a player can go, take them out.</source>
        <translation>它们每帧仍要逐个参与剔除，还可能投射阴影。如果这些帧已涵盖玩家能去的所有地方，请把它们去掉。</translation>
    </message>
    <message>
        <source>A player who leaves this route would miss them.</source>
        <translation>离开这条路线的玩家会发现它们不见了。</translation>
    </message>
    <message>
        <source>Leave %1 at its default, 1, in DefaultEngine.ini and the device profiles.</source>
        <translation>在 DefaultEngine.ini 和设备配置中，让 %1 保持默认值 1。</translation>
    </message>
    <message>
        <source>No cost can be derived from %1. It has none of the timers that give one, such as %2.</source>
        <translation>无法从 %1 推算出任何开销。其中没有可用于推算的计时器，例如 %2。</translation>
    </message>
    <message>
        <source>%1 is neither a file nor a cost set. The sets are %2.</source>
        <translation>%1 既不是文件，也不是开销集。现有的开销集是 %2。</translation>
    </message>
    <message>
        <source>Asset</source>
        <translation>资产</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>添加</translation>
    </message>
    <message>
        <source>Set</source>
        <translation>设置</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>Nothing was changed.</source>
        <translation>没有任何改动。</translation>
    </message>
    <message>
        <source>Names are those of Unreal&apos;s Details panel where it has one, in its axes and in centimetres.</source>
        <translation>名称尽量采用 Unreal 的 Details 面板中的写法，使用其坐标轴，单位为厘米。</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>改动</translation>
    </message>
    <message>
        <source>Actor or asset</source>
        <translation>Actor 或资产</translation>
    </message>
    <message>
        <source>Property</source>
        <translation>属性</translation>
    </message>
    <message>
        <source>Made by</source>
        <translation>完成方式</translation>
    </message>
    <message>
        <source>hand</source>
        <translation>手动</translation>
    </message>
    <message>
        <source>the script</source>
        <translation>脚本</translation>
    </message>
    <message>
        <source>the INI lines</source>
        <translation>INI 配置行</translation>
    </message>
    <message>
        <source>Changes to %1 since it was imported</source>
        <translation>%1 自导入以来的改动</translation>
    </message>
    <message>
        <source>Fixes for %1</source>
        <translation>%1 的修复</translation>
    </message>
    <message>
        <source>Applied</source>
        <translation>已应用</translation>
    </message>
    <message>
        <source>Not applied</source>
        <translation>未应用</translation>
    </message>
    <message>
        <source>Changes since import</source>
        <translation>导入以来的改动</translation>
    </message>
    <message>
        <source>estimated for %1</source>
        <translation>按 %1 估算</translation>
    </message>
    <message>
        <source>In Unreal</source>
        <translation>在 Unreal 中</translation>
    </message>
    <message>
        <source>The fix</source>
        <translation>修复</translation>
    </message>
    <message>
        <source>Frames %1 to %2. %3</source>
        <translation>第 %1 至 %2 帧。%3</translation>
    </message>
    <message>
        <source>Estimate for a frame</source>
        <translation>每帧估算</translation>
    </message>
    <message>
        <source>Minor findings, each under 1% of the frame: %1</source>
        <translation>次要诊断，各自不足一帧的 1%：%1 条</translation>
    </message>
    <message>
        <source>Frame %1, before</source>
        <translation>第 %1 帧，之前</translation>
    </message>
    <message>
        <source>Frame %1, after</source>
        <translation>第 %1 帧，之后</translation>
    </message>
    <message>
        <source>The CVar %1 is %2.</source>
        <translation>CVar %1 为 %2。</translation>
    </message>
    <message>
        <source>%1 is added: %2.</source>
        <translation>添加了 %1：%2。</translation>
    </message>
    <message>
        <source>%1 is added: %2, with %3.</source>
        <translation>添加了 %1：%2，含 %3。</translation>
    </message>
    <message>
        <source>%1 is removed.</source>
        <translation>移除了 %1。</translation>
    </message>
    <message>
        <source>%1: %2 is changed.</source>
        <translation>%1：%2 有改动。</translation>
    </message>
    <message>
        <source>%1: %2 goes from %3 to %4.</source>
        <translation>%1：%2 从 %3 改为 %4。</translation>
    </message>
    <message>
        <source>When it was run, the engine refused something that it had not before.</source>
        <translation>运行时，引擎拒绝了此前不曾拒绝的操作。</translation>
    </message>
    <message>
        <source>When it was run, it did not help: %1 went from %2 to %3 in a frame.</source>
        <translation>运行后发现它没有效果：每帧的 %1 从 %2 变为 %3。</translation>
    </message>
    <message>
        <source>When it was run, the finding stayed.</source>
        <translation>运行后，该诊断依然存在。</translation>
    </message>
    <message>
        <source>When it was run, it cost more than it saved. %1</source>
        <translation>运行后发现它得不偿失。%1</translation>
    </message>
    <message>
        <source>It is a trade. %1</source>
        <translation>它有取舍。%1</translation>
    </message>
    <message>
        <source>It could not be proven. %1</source>
        <translation>无法验证。%1</translation>
    </message>
    <message>
        <source>A proof needs at least %1 frames.</source>
        <translation>验证至少需要 %1 帧。</translation>
    </message>
    <message>
        <source>The frames were run again, with the edits that were made since.</source>
        <translation>这些帧已带着此后所做的编辑重新运行。</translation>
    </message>
    <message>
        <source>That was cancelled.</source>
        <translation>验证已取消。</translation>
    </message>
    <message>
        <source>No fix can be proven. %1</source>
        <translation>无法验证任何修复。%1</translation>
    </message>
    <message>
        <source>against the scene as it was opened</source>
        <translation>与刚打开时的场景相比</translation>
    </message>
    <message>
        <source>And %1 more. File › Export changes for Unreal lists them all.</source>
        <translation>另有 %1 项。“文件 › 导出供 Unreal 使用的改动”会列出全部改动。</translation>
    </message>
    <message>
        <source>as it was opened</source>
        <translation>刚打开时</translation>
    </message>
    <message>
        <source>--costs is for scenes and captures. %1 is a trace, which has its own times.</source>
        <translation>--costs 用于场景和捕获。%1 是跟踪文件，自带时间数据。</translation>
    </message>
    <message>
        <source>fix needs --out OUT.flscene. It never writes over its source.</source>
        <translation>fix 需要 --out OUT.flscene。它从不覆盖源文件。</translation>
    </message>
    <message>
        <source>That was only a trial. Apply, beside Try the fix, would keep it. You can also edit the scene yourself. The lake is eight rows of tiles, and together they build 28,224 vertices in each frame.</source>
        <translation>刚才只是试用。“试用修复”旁边的“应用”可以保留它，你也可以自己编辑场景。这个湖由八行分块组成，每帧共构建 28,224 个顶点。</translation>
    </message>
    <message>
        <source>The tick groups take %1 times as long as their ticks, transform updates and poses, so an estimate multiplies those three by that.</source>
        <translation>各 Tick 组的用时是其中 Tick、变换更新和姿势用时的 %1 倍，因此估算时这三项会乘以该倍数。</translation>
    </message>
    <message>
        <source>The %1 is the slowest, so the frame stays at about %2.</source>
        <translation>%1最慢，因此一帧仍约为 %2。</translation>
    </message>
    <message>
        <source>%1, also where %2 sets it</source>
        <translation>%1，%2 中的设置也要一并修改</translation>
    </message>
    <message>
        <source>They are then drawn even where they are hidden, and Unreal&apos;s Details panel has no such switch.</source>
        <translation>它们即使被挡住也会被绘制，而且 Unreal 的 Details 面板中没有这个开关。</translation>
    </message>
    <message>
        <source>Things about %1 m across can be culled beyond %2 m.</source>
        <translation>直径约 %1 m 的物件可在 %2 m 之外剔除。</translation>
    </message>
    <message>
        <source>The file does not have its launch.</source>
        <translation>文件中没有它的启动记录。</translation>
    </message>
    <message>
        <source>%1 launched it, and it waited %2 for a thread.</source>
        <translation>它由 %1 启动，等待线程用了 %2。</translation>
    </message>
    <message>
        <source>%1 launched it. It waited %2 for its prerequisite %3, and then %4 for a thread.</source>
        <translation>它由 %1 启动。等待前置任务 %3 用了 %2，之后等待线程用了 %4。</translation>
    </message>
    <message>
        <source>It completed %1 after its body ended.</source>
        <translation>它在主体结束 %1 后才完成。</translation>
    </message>
    <message>
        <source>Its prerequisites: %1.</source>
        <translation>其前置任务：%1。</translation>
    </message>
    <message>
        <source>Tasks that wait for it: %1.</source>
        <translation>等待它的任务：%1。</translation>
    </message>
    <message>
        <source>Start-up</source>
        <translation>启动</translation>
    </message>
    <message>
        <source>Record with -trace=default,loadtime, and read the Asset Loading Insights window.</source>
        <translation>用 -trace=default,loadtime 录制，并查看 Asset Loading Insights 窗口。</translation>
    </message>
    <message>
        <source>Hitches come first, by cause, and then what costs most. The times are the trace&apos;s own.</source>
        <translation>先按原因列出卡顿，再列出开销最大的项。时间来自跟踪文件本身。</translation>
    </message>
    <message>
        <source>It passes the limit of %1 rows, of %2 columns, or of %3 cells.</source>
        <translation>它超过了 %1 行、%2 列或 %3 个单元格的上限。</translation>
    </message>
    <message>
        <source>It has %1 processes. The busiest was taken: %2, with %3 frames. The next is %4. --process, or the window&apos;s list, chooses another.</source>
        <translation>它有 %1 个进程。已选用最繁忙的 %2，共 %3 帧。其次是 %4。可用 --process 或窗口中的列表另选一个。</translation>
    </message>
    <message>
        <source>%1 has %2 swap chains. The busiest was taken.</source>
        <translation>%1 有 %2 个交换链。已选用最繁忙的一个。</translation>
    </message>
    <message>
        <source>No row after the header on line %1 has a time for its frame.</source>
        <translation>第 %1 行的表头之后没有任何一行带有帧时间。</translation>
    </message>
    <message>
        <source>Several processes are named %1. The busiest was taken: %2.</source>
        <translation>有多个进程名为 %1。已选用最繁忙的：%2。</translation>
    </message>
    <message>
        <source>The capture is cut short, before the header at its end. Columns that began after its first frame have no names, and were left out: %1.</source>
        <translation>捕获在末尾的表头之前被截断。第一帧之后才出现的列没有名称，已略去：%1 列。</translation>
    </message>
    <message>
        <source>an event of a kind that is not shown</source>
        <translation>不予显示的一类事件</translation>
    </message>
    <message>
        <source>an event that is damaged, or lacks what it refers to</source>
        <translation>已损坏或缺少所引用内容的事件</translation>
    </message>
    <message>
        <source>a scope that ends inside a later one, whose start it was given</source>
        <translation>在较晚开始的作用域内部结束的作用域，已改用后者的起点</translation>
    </message>
    <message>
        <source>Unreal trace</source>
        <translation>Unreal 跟踪</translation>
    </message>
    <message>
        <source>Unreal CSV profile</source>
        <translation>Unreal CSV 性能记录</translation>
    </message>
    <message>
        <source>PresentMon capture</source>
        <translation>PresentMon 捕获</translation>
    </message>
    <message>
        <source>It is Tracy&apos;s own binary file. Export it as CSV first, with tracy-csvexport --unwrap.</source>
        <translation>这是 Tracy 自己的二进制文件。请先用 tracy-csvexport --unwrap 导出为 CSV。</translation>
    </message>
    <message>
        <source>Frames: %1. Times in each: %2. Counters: %3. It has no spans.</source>
        <translation>帧：%1。每帧的时间项：%2。计数器：%3。它没有区间。</translation>
    </message>
    <message>
        <source>Only a PresentMon capture has processes to choose from.</source>
        <translation>只有 PresentMon 捕获才有可供选择的进程。</translation>
    </message>
    <message>
        <source>It is an Unreal trace of protocol %1 and transport %2. FrameLens reads protocol %3 with transport %4. Open it in Unreal Insights, and export its timing events as CSV.</source>
        <translation>这是协议 %1、传输格式 %2 的 Unreal 跟踪。FrameLens 读取协议 %3、传输格式 %4。请在 Unreal Insights 中打开它，并将计时事件导出为 CSV。</translation>
    </message>
    <message>
        <source>It is not an Unreal trace: it does not begin with &quot;%1&quot;.</source>
        <translation>它不是 Unreal 跟踪：开头不是“%1”。</translation>
    </message>
    <message>
        <source>It is larger than the limit of %1 GiB. With --follow, the window keeps its last frames.</source>
        <translation>它超过了 %1 GiB 的上限。使用 --follow 时，窗口会保留其最后的若干帧。</translation>
    </message>
    <message>
        <source>It is an Unreal trace that ends before its first event, at byte %1.</source>
        <translation>这个 Unreal 跟踪在第一个事件之前就结束了，位于第 %1 字节。</translation>
    </message>
    <message>
        <source>The packet at byte %1 is damaged, or in a debug form that FrameLens does not read. Nothing after it was read.</source>
        <translation>第 %1 字节处的数据包已损坏，或是 FrameLens 不读取的调试格式。其后的内容未读取。</translation>
    </message>
    <message>
        <source>A packet of names before byte %1 is damaged. Nothing after that byte was read.</source>
        <translation>第 %1 字节之前有一个名称数据包已损坏。该字节之后的内容未读取。</translation>
    </message>
    <message>
        <source>It passes the limit of %1 scopes, of %2 frames, or of %3 GiB for its other events. With --follow, the window keeps its last frames.</source>
        <translation>它超过了 %1 个作用域、%2 帧或其他事件 %3 GiB 的上限。使用 --follow 时，窗口会保留其最后的若干帧。</translation>
    </message>
    <message>
        <source>The file is cut short. It was read up to its last whole packet, which ends at byte %1.</source>
        <translation>文件被截断。已读取到最后一个完整的数据包，它结束于第 %1 字节。</translation>
    </message>
    <message>
        <source>The file is cut short, or lacks the declaration of an event. Streams that were not read to their end: %1.</source>
        <translation>文件被截断，或缺少某个事件的声明。未读到末尾的流：%1 个。</translation>
    </message>
    <message>
        <source>Threads that are damaged, and were read only up to there: %1.</source>
        <translation>已损坏且只读到损坏处的线程：%1 个。</translation>
    </message>
    <message>
        <source>The first %1 frames were dropped, to stay within the history budget. Frames are counted from the first that is kept.</source>
        <translation>为不超出历史预算，已丢弃最早的 %1 帧。帧号从保留的第一帧算起。</translation>
    </message>
    <message>
        <source>Bookmark in frame %1: %2</source>
        <translation>第 %1 帧中的书签：%2</translation>
    </message>
    <message>
        <source>Log in frame %1: %2</source>
        <translation>第 %1 帧中的日志：%2</translation>
    </message>
    <message>
        <source>Further bookmarks: %1.</source>
        <translation>其他书签：%1 个。</translation>
    </message>
    <message>
        <source>Further log lines: %1.</source>
        <translation>其他日志行：%1 行。</translation>
    </message>
    <message>
        <source>Asset in frame %1, for %2: %3</source>
        <translation>第 %1 帧中的资产，耗时 %2：%3</translation>
    </message>
    <message>
        <source>Further assets: %1.</source>
        <translation>其他资产：%1 个。</translation>
    </message>
    <message>
        <source>%1 The frame waited inside %2.</source>
        <translation>%1 该帧在 %2 内等待。</translation>
    </message>
    <message>
        <source>Its rows are its frames, so it takes no other marker.</source>
        <translation>它的每一行就是一帧，因此不接受其他帧标记。</translation>
    </message>
    <message>
        <source>%1 marks so many frames that spans cross from one to the next more than the limit of %2 times.</source>
        <translation>%1 标记的帧太多，跨帧的区间超过了 %2 次的上限。</translation>
    </message>
    <message>
        <source>They come about every %1 s, or %2 frames.</source>
        <translation>它们大约每 %1 秒（即 %2 帧）出现一次。</translation>
    </message>
    <message>
        <source>They are less a hitch than a slow stretch: %1 of them are in frames %2 to %3.</source>
        <translation>与其说是卡顿，不如说是一段持续的缓慢：其中 %1 次位于第 %2 至 %3 帧。</translation>
    </message>
    <message>
        <source>%1, a wait: %2 against %3.</source>
        <translation>%1（等待）：%2，对比 %3。</translation>
    </message>
    <message>
        <source>%1: %2 against %3.</source>
        <translation>%1：%2，对比 %3。</translation>
    </message>
    <message>
        <source>%1 Calls: %2 against %3.</source>
        <translation>%1 调用次数：%2，对比 %3。</translation>
    </message>
    <message>
        <source>The file has no single frames, so it cannot show hitches.</source>
        <translation>此文件没有单独的帧，因此无法显示卡顿。</translation>
    </message>
    <message>
        <source>There are no hitches.</source>
        <translation>没有卡顿。</translation>
    </message>
    <message>
        <source>%1 (%2, up to %3)</source>
        <translation>%1（%2 次，最长 %3）</translation>
    </message>
    <message>
        <source>Hitches: %1 of %2 frames. Causes: %3. The worst come from %4.</source>
        <translation>卡顿：%2 帧中有 %1 帧。原因：%3 种。最严重的来自 %4。</translation>
    </message>
    <message>
        <source>The first frame begins after %1 s.</source>
        <translation>第一帧在 %1 秒后开始。</translation>
    </message>
    <message>
        <source>%1 Slow frames that follow: %2, of up to %3.</source>
        <translation>%1 随后的慢帧：%2 个，最长 %3。</translation>
    </message>
    <message>
        <source>Its area is %1. %2</source>
        <translation>它属于“%1”领域。%2</translation>
    </message>
    <message>
        <source>To see the scopes inside a frame, record with -trace=default, and open the .utrace.</source>
        <translation>要查看帧内的作用域，请用 -trace=default 录制并打开 .utrace 文件。</translation>
    </message>
    <message>
        <source>whether the thread was running at all</source>
        <translation>线程是否在运行</translation>
    </message>
    <message>
        <source>what %1 waited for</source>
        <translation> %1 在等待什么</translation>
    </message>
    <message>
        <source>more of %1 in Unreal Insights</source>
        <translation> Unreal Insights 中有关 %1 的更多信息</translation>
    </message>
    <message>
        <source>To see inside %1, record with -statnamedevents, or put TRACE_CPUPROFILER_EVENT_SCOPE in its code.</source>
        <translation>要查看 %1 的内部，请用 -statnamedevents 录制，或在其代码中加入 TRACE_CPUPROFILER_EVENT_SCOPE。</translation>
    </message>
    <message>
        <source>It is a wait, so the cause is what it waits for: another thread, the GPU or the disk.</source>
        <translation>这是等待，因此原因在于它所等待的对象：另一个线程、GPU 或磁盘。</translation>
    </message>
    <message>
        <source>Neither its name nor what it runs inside tells its area. Look at the spans round it.</source>
        <translation>无论从其名称还是外层计时器都看不出它的领域。请查看它周围的区间。</translation>
    </message>
    <message>
        <source>more calls</source>
        <translation>调用更多</translation>
    </message>
    <message>
        <source>fewer calls</source>
        <translation>调用更少</translation>
    </message>
    <message>
        <source>slower calls</source>
        <translation>调用变慢</translation>
    </message>
    <message>
        <source>faster calls</source>
        <translation>调用变快</translation>
    </message>
    <message>
        <source>more and slower calls</source>
        <translation>调用更多且更慢</translation>
    </message>
    <message>
        <source>fewer and faster calls</source>
        <translation>调用更少且更快</translation>
    </message>
    <message>
        <source>%1, by %2</source>
        <translation>%1，原因是%2</translation>
    </message>
    <message>
        <source>%1 That is by %2: %3 a frame at %4 each, against %5 at %6.</source>
        <translation>%1 原因是%2：每帧 %3 次，每次 %4；对比 %5 次，每次 %6。</translation>
    </message>
    <message>
        <source>It keeps growing: from %1 in the first quarter of the frames to %2 in the last.</source>
        <translation>它在持续增长：从前四分之一帧的 %1 增至最后四分之一的 %2。</translation>
    </message>
    <message>
        <source>%1 takes %2 a frame in itself. The mean frame is %3.</source>
        <translation>%1 自身每帧耗时 %2。平均帧耗时为 %3。</translation>
    </message>
    <message>
        <source>Calls in a frame: %1, of %2 each with what they call.</source>
        <translation>每帧调用 %1 次，每次连同其调用的内容耗时 %2。</translation>
    </message>
    <message>
        <source>Start-up is set apart. %1</source>
        <translation>启动阶段单独列出。%1</translation>
    </message>
    <message>
        <source>the marker&apos;s thread</source>
        <translation>帧标记所在的线程</translation>
    </message>
    <message>
        <source>the GPU</source>
        <translation>GPU</translation>
    </message>
    <message>
        <source>The file cannot tell what bounds the frame: it has no times of threads or of the GPU.</source>
        <translation>此文件无法判断帧的瓶颈：它没有线程或 GPU 的时间。</translation>
    </message>
    <message>
        <source>Work in the mean frame of %1 is %2.</source>
        <translation>平均帧耗时 %1，其中的工作为：%2。</translation>
    </message>
    <message>
        <source>Work in the median frame of %1 is %2.</source>
        <translation>中位帧耗时 %1，其中的工作为：%2。</translation>
    </message>
    <message>
        <source>%1 In %2 of the frames %3 is the bound.</source>
        <translation>%1 在 %2 的帧中，瓶颈是%3。</translation>
    </message>
    <message>
        <source>The frame rate is capped: the game thread waits %1 a frame for its limit. %2</source>
        <translation>帧率受限：游戏线程每帧为帧率限制等待 %1。%2</translation>
    </message>
    <message>
        <source>The frame is bound by %1. %2</source>
        <translation>帧的瓶颈是%1。%2</translation>
    </message>
    <message>
        <source>The GPU is not busy throughout the median frame. The file cannot tell whether a thread, vertical sync or a frame rate limit bounds it. %1</source>
        <translation>在中位帧中 GPU 并非始终繁忙。此文件无法判断瓶颈是某个线程、垂直同步还是帧率限制。%1</translation>
    </message>
    <message>
        <source>No thread is busy throughout the median frame, nor is the GPU. The file cannot tell whether vertical sync, a frame rate limit or waits between them bound it. %1</source>
        <translation>在中位帧中，没有任何线程或 GPU 始终繁忙。此文件无法判断瓶颈是垂直同步、帧率限制还是它们之间的等待。%1</translation>
    </message>
    <message>
        <source>The file cannot tell what bounds the frame. No thread is busy throughout, so it may be the GPU, vertical sync, or threads that wait for each other. %1</source>
        <translation>此文件无法判断帧的瓶颈。没有线程始终繁忙，因此可能是 GPU、垂直同步或线程相互等待。%1</translation>
    </message>
    <message>
        <source>%1 %2 (%3)</source>
        <translation>%1 %2（%3）</translation>
    </message>
    <message>
        <source>The file does not say which parts of a game the time goes to.</source>
        <translation>此文件没有说明时间花在游戏的哪些部分。</translation>
    </message>
    <message>
        <source>Of %1 of work a frame on all threads, most goes to: %2. %3 has no area.</source>
        <translation>所有线程每帧的工作共 %1，主要用于：%2。%3 没有领域。</translation>
    </message>
    <message>
        <source>Of %1 of work on all threads, most goes to: %2. %3 has no area.</source>
        <translation>所有线程的工作共 %1，主要用于：%2。%3 没有领域。</translation>
    </message>
    <message>
        <source>To see %1, record with -trace=default,%2.</source>
        <translation>要查看%1，请用 -trace=default,%2 录制。</translation>
    </message>
    <message>
        <source>To see the threads of an Unreal game, record it with -trace=default, and open the .utrace.</source>
        <translation>要查看 Unreal 游戏的线程，请用 -trace=default 录制并打开 .utrace 文件。</translation>
    </message>
    <message>
        <source>To see the GPU&apos;s time, record with the console command csvprofile start and open that file, or read the gpu channel in Unreal Insights.</source>
        <translation>要查看 GPU 的时间，请用控制台命令 csvprofile start 录制并打开该文件，或在 Unreal Insights 中查看 gpu 通道。</translation>
    </message>
    <message>
        <source>Calls in a frame</source>
        <translation>每帧调用次数</translation>
    </message>
    <message>
        <source>A call, µs</source>
        <translation>每次调用，µs</translation>
    </message>
    <message>
        <source>In Unreal: %1</source>
        <translation>在 Unreal 中：%1</translation>
    </message>
    <message>
        <source>--process is for PresentMon captures, and %1 is none.</source>
        <translation>--process 用于 PresentMon 捕获，而 %1 不是。</translation>
    </message>
    <message>
        <source>--follow is for a trace that is still being written.</source>
        <translation>--follow 用于仍在写入的跟踪文件。</translation>
    </message>
    <message>
        <source>Ticks</source>
        <translation>Tick</translation>
    </message>
    <message>
        <source>Actors and components that run every frame, timers, cameras, and the queueing of it all.</source>
        <translation>每帧运行的 Actor 和组件、定时器、相机，以及为它们排队的工作。</translation>
    </message>
    <message>
        <source>List what ticks with dumpticks. Turn off Start with Tick Enabled where nothing changes, raise Tick Interval, or drive the work by events.</source>
        <translation>用 dumpticks 列出正在 Tick 的对象。对没有变化的对象关闭 Start with Tick Enabled，增大 Tick Interval，或改由事件驱动。</translation>
    </message>
    <message>
        <source>Blueprint</source>
        <translation>蓝图</translation>
    </message>
    <message>
        <source>Blueprint graphs, run by the script interpreter.</source>
        <translation>由脚本解释器运行的蓝图图表。</translation>
    </message>
    <message>
        <source>Move Event Tick work to events or timers, avoid Get All Actors Of Class in loops, and move the hottest graphs to C++.</source>
        <translation>把 Event Tick 中的工作移到事件或定时器，避免在循环中使用 Get All Actors Of Class，并把最耗时的图表改用 C++。</translation>
    </message>
    <message>
        <source>Updating animation graphs, evaluating poses, and copying them back to their meshes.</source>
        <translation>更新动画图表、求值姿势，并把姿势复制回网格体。</translation>
    </message>
    <message>
        <source>Enable Update Rate Optimizations, set Visibility Based Anim Tick Option to skip unseen meshes, keep graphs on the fast path, and remove bones in coarse LODs.</source>
        <translation>启用 Update Rate Optimizations，设置 Visibility Based Anim Tick Option 以跳过不可见的网格体，让图表保持在快速路径上，并在低精度 LOD 中移除骨骼。</translation>
    </message>
    <message>
        <source>Movement</source>
        <translation>移动</translation>
    </message>
    <message>
        <source>Moving components and characters: transforms, bounds, floor tests and overlaps.</source>
        <translation>移动组件和角色：变换、包围盒、地面检测和重叠。</translation>
    </message>
    <message>
        <source>Move an actor once a frame, attach fewer components to what moves, and turn off Generate Overlap Events where nothing listens.</source>
        <translation>每帧只移动 Actor 一次，少往移动的对象上附加组件，并在无人监听时关闭 Generate Overlap Events。</translation>
    </message>
    <message>
        <source>Physics</source>
        <translation>物理</translation>
    </message>
    <message>
        <source>The Chaos solver, its acceleration structures, and traces and sweeps against the scene.</source>
        <translation>Chaos 解算器、其加速结构，以及针对场景的射线检测和扫掠。</translation>
    </message>
    <message>
        <source>Use simple collision, set No Collision where none is needed, let bodies sleep, and make fewer traces or run them asynchronously.</source>
        <translation>使用简单碰撞，在不需要碰撞处设置 No Collision，让刚体休眠，并减少射线检测或改为异步执行。</translation>
    </message>
    <message>
        <source>Garbage collection</source>
        <translation>垃圾回收</translation>
    </message>
    <message>
        <source>Finding the objects that nothing refers to, and destroying them. The game thread stops for most of it.</source>
        <translation>找出不再被引用的对象并销毁它们。其间大部分时间游戏线程会停下。</translation>
    </message>
    <message>
        <source>Count objects with obj list. Pool what is spawned often, keep fewer objects loaded, and collect at moments when a pause is not seen.</source>
        <translation>用 obj list 统计对象。对频繁生成的对象使用对象池，少保留已加载的对象，并在停顿不会被察觉时回收。</translation>
    </message>
    <message>
        <source>Loading and streaming</source>
        <translation>加载与流送</translation>
    </message>
    <message>
        <source>Reading packages, levels, textures and meshes, and setting their objects up.</source>
        <translation>读取包、关卡、纹理和网格体，并初始化其对象。</translation>
    </message>
    <message>
        <source>Replace synchronous loads and hard references with soft references that are loaded ahead. Avoid flushing async loading during play, and stream smaller cells.</source>
        <translation>用提前加载的软引用取代同步加载和硬引用。避免在游玩过程中清空异步加载队列，并流送更小的单元。</translation>
    </message>
    <message>
        <source>UI</source>
        <translation>UI</translation>
    </message>
    <message>
        <source>Laying out, ticking and drawing Slate and UMG widgets, and routing the pointer through them.</source>
        <translation>对 Slate 和 UMG 控件进行布局、Tick 和绘制，并在其间路由指针事件。</translation>
    </message>
    <message>
        <source>Replace property bindings with events, put what rarely changes in an Invalidation Box, and collapse hidden widgets.</source>
        <translation>用事件取代属性绑定，把很少变化的内容放入 Invalidation Box，并折叠隐藏的控件。</translation>
    </message>
    <message>
        <source>Input</source>
        <translation>输入</translation>
    </message>
    <message>
        <source>Polling devices, and passing their events to controllers.</source>
        <translation>轮询设备，并把其事件传给控制器。</translation>
    </message>
    <message>
        <source>Look for a slow device plug-in, and for gameplay that runs inside input events.</source>
        <translation>检查是否有缓慢的设备插件，以及在输入事件内运行的玩法逻辑。</translation>
    </message>
    <message>
        <source>Effects</source>
        <translation>特效</translation>
    </message>
    <message>
        <source>Simulating Niagara and Cascade particles, and preparing them to be drawn.</source>
        <translation>模拟 Niagara 和 Cascade 粒子，并为绘制做准备。</translation>
    </message>
    <message>
        <source>Give systems an Effect Type that culls by distance and count, pool their components, and move large emitters to the GPU.</source>
        <translation>为系统指定按距离和数量剔除的 Effect Type，对其组件使用对象池，并把大型发射器移到 GPU。</translation>
    </message>
    <message>
        <source>Audio</source>
        <translation>音频</translation>
    </message>
    <message>
        <source>Choosing the sounds to play, and decoding and mixing them. Most of it has threads of its own.</source>
        <translation>选择要播放的声音，并解码、混音。其中大部分有自己的线程。</translation>
    </message>
    <message>
        <source>Limit voices with concurrency settings and Max Channels, and use fewer submix effects.</source>
        <translation>用并发设置和 Max Channels 限制发声数，并减少子混音效果。</translation>
    </message>
    <message>
        <source>Networking</source>
        <translation>网络</translation>
    </message>
    <message>
        <source>Receiving and sending packets, and replicating actors.</source>
        <translation>收发数据包，并复制 Actor。</translation>
    </message>
    <message>
        <source>Lower Net Update Frequency, make idle actors dormant, and shorten Net Cull Distance.</source>
        <translation>降低 Net Update Frequency，让空闲的 Actor 休眠，并缩短 Net Cull Distance。</translation>
    </message>
    <message>
        <source>AI and navigation</source>
        <translation>AI 与导航</translation>
    </message>
    <message>
        <source>Behaviour trees, perception, queries, path finding and rebuilding the navigation mesh.</source>
        <translation>行为树、感知、查询、寻路和重建导航网格。</translation>
    </message>
    <message>
        <source>Tick distant AI less often, and turn off Can Ever Affect Navigation on what moves.</source>
        <translation>降低远处 AI 的 Tick 频率，并对移动的对象关闭 Can Ever Affect Navigation。</translation>
    </message>
    <message>
        <source>Mass entities</source>
        <translation>Mass 实体</translation>
    </message>
    <message>
        <source>The processors of the Mass entity system.</source>
        <translation>Mass 实体系统的处理器。</translation>
    </message>
    <message>
        <source>Run processors off the game thread and over chunks in parallel, and update distant entities less often.</source>
        <translation>让处理器在游戏线程之外按块并行运行，并降低远处实体的更新频率。</translation>
    </message>
    <message>
        <source>Scene updates</source>
        <translation>场景更新</translation>
    </message>
    <message>
        <source>Sending what changed to the render thread, and updating its copy of the scene.</source>
        <translation>把变化发送给渲染线程，并更新它的场景副本。</translation>
    </message>
    <message>
        <source>Move and recreate fewer primitives in a frame. Setting a material or a mesh recreates render state, while a parameter does not.</source>
        <translation>减少每帧移动和重建的图元。设置材质或网格体会重建渲染状态，而设置参数不会。</translation>
    </message>
    <message>
        <source>Finding the primitives and lights that each view can see.</source>
        <translation>找出每个视图能看到的图元和光源。</translation>
    </message>
    <message>
        <source>Give small things a draw distance or use a Cull Distance Volume, instance repeated meshes, and use HLODs.</source>
        <translation>为小物体设置绘制距离或使用 Cull Distance Volume，实例化重复的网格体，并使用 HLOD。</translation>
    </message>
    <message>
        <source>Draw setup</source>
        <translation>绘制准备</translation>
    </message>
    <message>
        <source>Gathering dynamic meshes, and building, sorting and dispatching each pass&apos;s draw commands.</source>
        <translation>收集动态网格体，并构建、排序和分发各通道的绘制命令。</translation>
    </message>
    <message>
        <source>Instance or merge meshes, use fewer material slots, and let small things cast no shadow.</source>
        <translation>实例化或合并网格体，减少材质槽，并让小物体不投射阴影。</translation>
    </message>
    <message>
        <source>Render passes</source>
        <translation>渲染通道</translation>
    </message>
    <message>
        <source>The render thread&apos;s work to set up views, lights, shadows, post-processing and the render graph.</source>
        <translation>渲染线程为视图、光源、阴影、后期处理和渲染图所做的准备工作。</translation>
    </message>
    <message>
        <source>Use fewer shadow-casting lights, scene captures and post-process passes, and turn off features that the platform does not need.</source>
        <translation>减少投射阴影的光源、场景捕获和后期处理通道，并关闭该平台不需要的功能。</translation>
    </message>
    <message>
        <source>Shaders and pipelines</source>
        <translation>着色器与管线</translation>
    </message>
    <message>
        <source>Compiling shaders and pipeline states, usually at their first use.</source>
        <translation>编译着色器和管线状态，通常发生在首次使用时。</translation>
    </message>
    <message>
        <source>Turn on PSO precaching, or ship a bundled PSO cache that was recorded while playing.</source>
        <translation>开启 PSO 预缓存，或随游戏发布在游玩时录制的 PSO 缓存。</translation>
    </message>
    <message>
        <source>RHI and driver</source>
        <translation>RHI 与驱动</translation>
    </message>
    <message>
        <source>Turning commands into calls of the graphics driver. Its cost mostly follows the number of draws.</source>
        <translation>把命令转换为对图形驱动的调用。其开销主要取决于绘制次数。</translation>
    </message>
    <message>
        <source>Check the draw count with stat rhi. Instance or merge meshes, cull by distance, and use fewer materials. On Android, compare Vulkan with OpenGL ES.</source>
        <translation>用 stat rhi 查看绘制次数。实例化或合并网格体，按距离剔除，并减少材质。在 Android 上，比较 Vulkan 与 OpenGL ES。</translation>
    </message>
    <message>
        <source>GPU</source>
        <translation>GPU</translation>
    </message>
    <message>
        <source>The time that the GPU was busy.</source>
        <translation>GPU 处于繁忙状态的时间。</translation>
    </message>
    <message>
        <source>Find the costly passes with stat gpu or ProfileGPU. If a lower r.ScreenPercentage helps, pixels are the cost; if not, geometry or shadows are.</source>
        <translation>用 stat gpu 或 ProfileGPU 找出开销大的通道。如果降低 r.ScreenPercentage 有效，开销在像素；否则在几何体或阴影。</translation>
    </message>
    <message>
        <source>Waking threads</source>
        <translation>唤醒线程</translation>
    </message>
    <message>
        <source>Signalling sleeping threads that there is work for them.</source>
        <translation>通知休眠的线程有工作要做。</translation>
    </message>
    <message>
        <source>Make fewer and larger tasks.</source>
        <translation>使用更少、更大的任务。</translation>
    </message>
    <message>
        <source>Debug drawing</source>
        <translation>调试绘制</translation>
    </message>
    <message>
        <source>Keeping and drawing the lines and shapes of the Draw Debug functions. Each is visited every frame until it expires.</source>
        <translation>保存并绘制 Draw Debug 函数的线条和形状。每一项在过期前每帧都会被访问。</translation>
    </message>
    <message>
        <source>Remove the Draw Debug calls, or give them a duration of one frame. Measure again without them.</source>
        <translation>移除 Draw Debug 调用，或把其持续时间设为一帧。去掉它们后再测量一次。</translation>
    </message>
    <message>
        <source>Profiling and logging</source>
        <translation>性能分析与日志</translation>
    </message>
    <message>
        <source>Stats, the CSV profiler, tracing and the log. A shipping build has little of it.</source>
        <translation>统计、CSV 分析器、跟踪和日志。发行构建中几乎没有这些开销。</translation>
    </message>
    <message>
        <source>Measure a Test build with only the channels that you need, and remove log lines that are written every frame.</source>
        <translation>在 Test 构建中只开启所需通道进行测量，并移除每帧都写入的日志。</translation>
    </message>
    <message>
        <source>It has no process named %1. The busiest are %2.</source>
        <translation>它没有名为 %1 的进程。最繁忙的是 %2。</translation>
    </message>
    <message>
        <source>It is not a trace. Line %1 begins &quot;%2&quot;. Expected there: &quot;[&quot; or &quot;{&quot; for Chrome trace JSON, or a CSV header with FrameTime, with Name, Count and Incl, with TimerName, StartTime and EndTime, or one of PresentMon&apos;s or Tracy&apos;s.</source>
        <translation>它不是跟踪文件。第 %1 行以“%2”开头。那里应为：Chrome 跟踪 JSON 的“[”或“{”，或含 FrameTime、含 Name、Count 和 Incl、含 TimerName、StartTime 和 EndTime 的 CSV 表头，或 PresentMon、Tracy 的表头。</translation>
    </message>
    <message>
        <source>It is empty. A .utrace, Chrome trace JSON, or CSV from a profiler was expected.</source>
        <translation>它是空的。应为 .utrace、Chrome 跟踪 JSON 或性能分析器导出的 CSV。</translation>
    </message>
    <message>
        <source>It is a packed Unreal trace. Unpack it first.</source>
        <translation>这是压缩过的 Unreal 跟踪。请先解压。</translation>
    </message>
    <message>
        <source>It is a zip file, as a spreadsheet&apos;s own format is. Unpack it, or save it as CSV.</source>
        <translation>这是 zip 文件，电子表格自己的格式也是如此。请解压，或另存为 CSV。</translation>
    </message>
    <message>
        <source>%1 A .utrace, Chrome trace JSON, or CSV from a profiler was expected.</source>
        <translation>%1 应为 .utrace、Chrome 跟踪 JSON 或性能分析器导出的 CSV。</translation>
    </message>
    <message>
        <source>%1 That is its sum on other threads.</source>
        <translation>%1 这是它在其他线程上的总和。</translation>
    </message>
    <message>
        <source>%1 No column accounts for the difference.</source>
        <translation>%1 没有哪一列能解释这一差异。</translation>
    </message>
    <message>
        <source>time that no timer accounts for</source>
        <translation>没有计时器能解释的时间</translation>
    </message>
    <message>
        <source>%1 hitches come from %2. The worst of them: %3</source>
        <translation>%1 次卡顿来自 %2。其中最严重的一次：%3</translation>
    </message>
    <message>
        <source>%1 Most of what was logged in it is about: %2.</source>
        <translation>%1 该帧中的日志大多与此有关：%2。</translation>
    </message>
    <message>
        <source>It happens once, and is in none of the hitches or means.</source>
        <translation>它只发生一次，不计入任何卡顿或平均值。</translation>
    </message>
    <message>
        <source>%1 ends before its first frame does: the game was still starting.</source>
        <translation>%1 在第一帧结束之前就结束了：游戏当时仍在启动。</translation>
    </message>
    <message>
        <source>PresentMon cannot tell whether the program was working, waiting or asleep.</source>
        <translation>PresentMon 无法判断程序是在工作、等待还是休眠。</translation>
    </message>
    <message>
        <source>A table of frames does not say what ran inside that time.</source>
        <translation>帧表格不会说明这段时间内运行了什么。</translation>
    </message>
    <message>
        <source>Only one is a table of frames, so they have no timers in common.</source>
        <translation>其中只有一个是帧表格，因此两者没有共同的计时器。</translation>
    </message>
    <message>
        <source>Over all threads, work is %1 against %2 ms a frame. Known waits, with those of idle threads, are %3 against %4.</source>
        <translation>所有线程每帧的工作为 %1 ms，对比 %2 ms。已知等待（含空闲线程）为 %3，对比 %4。</translation>
    </message>
    <message>
        <source>The mechanisms that differ most follow, each with all that it calls.</source>
        <translation>以下是差异最大的机制，各自包含其调用的全部内容。</translation>
    </message>
    <message>
        <source>not recorded in %1</source>
        <translation>%1 中未记录</translation>
    </message>
    <message>
        <source>The frames are those of %1. Processes in the file: %2.</source>
        <translation>这些是 %1 的帧。文件中的进程：%2 个。</translation>
    </message>
    <message>
        <source>With no frames, the file cannot tell what bounds one.</source>
        <translation>没有帧，此文件无法判断帧的瓶颈。</translation>
    </message>
    <message>
        <source>What costs most in all comes first. The times are the trace&apos;s own.</source>
        <translation>总开销最大的排在最前。时间均来自跟踪文件本身。</translation>
    </message>
    <message>
        <source>It has more than the limit of %1 timers. The rest count as one, &quot;%2&quot;.</source>
        <translation>计时器数量超过 %1 个的上限。其余的合计为一个：“%2”。</translation>
    </message>
    <message>
        <source>It has times past the limit of 78 hours, which were all taken as that.</source>
        <translation>其中有超过 78 小时上限的时间，均按该上限处理。</translation>
    </message>
    <message>
        <source>%1 shows no clear difference in %2: %3.</source>
        <translation>%1 在 %2 中没有明显差异：%3。</translation>
    </message>
    <message>
        <source>The wait %1 is longer in %2: %3.</source>
        <translation>等待 %1 在 %2 中更长：%3。</translation>
    </message>
    <message>
        <source>The wait %1 is shorter in %2: %3.</source>
        <translation>等待 %1 在 %2 中更短：%3。</translation>
    </message>
    <message>
        <source>%1 is slower in %2: %3.</source>
        <translation>%1 在 %2 中更慢：%3。</translation>
    </message>
    <message>
        <source>%1 is faster in %2: %3.</source>
        <translation>%1 在 %2 中更快：%3。</translation>
    </message>
    <message>
        <source>%1 against %2 ms in all</source>
        <translation>总计 %1 ms，对比 %2 ms</translation>
    </message>
    <message>
        <source>%1 against %2 ms a frame</source>
        <translation>每帧 %1 ms，对比 %2 ms</translation>
    </message>
    <message>
        <source>%1 That is by %2: %3 at %4 each, against %5 at %6.</source>
        <translation>%1 原因是%2：%3 次、每次 %4，对比 %5 次、每次 %6。</translation>
    </message>
    <message>
        <source>With no frame marker in common, they are compared by totals. The recording lasts %1 ms in %2, against %3 ms in %4: %5.</source>
        <translation>两者没有共同的帧标记，因此按总计比较。%2 的录制长 %1 ms，%4 长 %3 ms：%5。</translation>
    </message>
    <message>
        <source>With no frame marker in common, they are compared by totals.</source>
        <translation>两者没有共同的帧标记，因此按总计比较。</translation>
    </message>
    <message>
        <source>Times are inclusive totals, summed over threads. A longer recording has more of everything, so choose a frame marker if they differ in length.</source>
        <translation>时间为各线程合计的包含时间总计。录制越长各项越多，因此长度不同时请选择帧标记。</translation>
    </message>
    <message>
        <source>A table of frames is compared by time per frame. %1</source>
        <translation>帧表格按每帧时间比较。%1</translation>
    </message>
    <message>
        <source>%1 takes %2 in all, of %3 of work on all threads.</source>
        <translation>%1 总计耗时 %2，所有线程的工作共 %3。</translation>
    </message>
    <message>
        <source>Calls in all: %1, of %2 each with what they call.</source>
        <translation>调用总数：%1，每次连同其调用的内容耗时 %2。</translation>
    </message>
    <message>
        <source>With no frame marker, these findings are by totals.</source>
        <translation>没有帧标记，这些诊断按总计给出。</translation>
    </message>
    <message>
        <source>The thread %1 works for %2 of the mean frame, and may bound it: the file cannot tell whether the frame waits for it.</source>
        <translation>线程 %1 在平均帧中工作 %2，可能是瓶颈：文件无法说明帧是否在等待它。</translation>
    </message>
    <message>
        <source>Calls</source>
        <translation>调用次数</translation>
    </message>
    <message>
        <source>Run some frames first.</source>
        <translation>请先运行一些帧。</translation>
    </message>
    <message>
        <source>%1 is no scene, model or capture. A trace can only be compared with another.</source>
        <translation>%1 不是场景、模型或捕获。跟踪只能与另一个跟踪比较。</translation>
    </message>
    <message>
        <source>A command is needed: demos, run, explain, inspect, cvars, replay, compare, whatif, findings, tree, fix or costs. See --help.</source>
        <translation>需要一个命令：demos、run、explain、inspect、cvars、replay、compare、whatif、findings、tree、fix 或 costs。参见 --help。</translation>
    </message>
    <message>
        <source>Trace</source>
        <translation>跟踪</translation>
    </message>
    <message>
        <source>A trace can only be compared with another. `run --trace OUT.json` makes one of a scene or a capture.</source>
        <translation>跟踪只能与另一个跟踪比较。`run --trace OUT.json` 可由场景或捕获生成跟踪。</translation>
    </message>
    <message>
        <source>%1 It has no calls in %2.</source>
        <translation>%1它在 %2 中没有调用。</translation>
    </message>
    <message>
        <source>Cells of %1 that have no number count as 0. There are %2.</source>
        <translation>%1 中没有数字的单元格按 0 计，共 %2 个。</translation>
    </message>
    <message>
        <source>Fired: the clip is ending, and its rule held.</source>
        <translation>已触发：动画序列即将结束，且规则成立。</translation>
    </message>
    <message>
        <source>Did not fire: it waits for the end of the clip, and for its rule.</source>
        <translation>未触发：它在等待动画序列结束以及规则成立。</translation>
    </message>
    <message>
        <source>change the scene&apos;s assets, graphs or settings</source>
        <translation>更改场景的资产、图表或设置</translation>
    </message>
    <message>
        <source>hold the variable %1 of %2 at %3</source>
        <translation>将 %2 的变量 %1 固定为 %3</translation>
    </message>
    <message>
        <source>let go of the variable %1 of %2</source>
        <translation>取消固定 %2 的变量 %1</translation>
    </message>
    <message>
        <source>Blend Time</source>
        <translation>混合时间</translation>
    </message>
    <message>
        <source>Bone</source>
        <translation>骨骼</translation>
    </message>
    <message>
        <source>Blend Depth</source>
        <translation>混合深度</translation>
    </message>
    <message>
        <source>Joint Direction</source>
        <translation>关节方向</translation>
    </message>
    <message>
        <source>Target in World Space</source>
        <translation>目标位于世界空间</translation>
    </message>
    <message>
        <source>Slot Name</source>
        <translation>槽位名称</translation>
    </message>
    <message>
        <source>Snapshot Name</source>
        <translation>快照名称</translation>
    </message>
    <message>
        <source>Anim Graph</source>
        <translation>动画图表</translation>
    </message>
    <message>
        <source>Clip</source>
        <translation>动画序列</translation>
    </message>
    <message>
        <source>Loop Animation</source>
        <translation>循环动画</translation>
    </message>
    <message>
        <source>Sync Group</source>
        <translation>同步组</translation>
    </message>
    <message>
        <source>Box</source>
        <translation>立方体</translation>
    </message>
    <message>
        <source>Plane</source>
        <translation>平面</translation>
    </message>
    <message>
        <source>Cylinder</source>
        <translation>圆柱体</translation>
    </message>
    <message>
        <source>Cone</source>
        <translation>圆锥体</translation>
    </message>
    <message>
        <source>Sphere</source>
        <translation>球体</translation>
    </message>
    <message>
        <source>Gable</source>
        <translation>人字顶</translation>
    </message>
    <message>
        <source>Pyramid</source>
        <translation>棱锥体</translation>
    </message>
    <message>
        <source>Grid</source>
        <translation>网格面</translation>
    </message>
    <message>
        <source>Rock</source>
        <translation>岩石</translation>
    </message>
    <message>
        <source>A variable&apos;s name is one word, such as isJumping, and is no number.</source>
        <translation>变量名须是一个单词（如 isJumping），且不能是数字。</translation>
    </message>
    <message>
        <source>A clip has at most %1 each of notifies, markers and curves, and a curve as many keys.</source>
        <translation>一个动画序列的通知、标记和曲线各自最多 %1 个，一条曲线的关键帧也是如此。</translation>
    </message>
    <message>
        <source>A curve has at least one key, and its keys are in order of time.</source>
        <translation>曲线至少要有一个关键帧，且关键帧须按时间排序。</translation>
    </message>
    <message>
        <source>Only the rule of a transition can read %1.</source>
        <translation>只有过渡的规则可以读取 %1。</translation>
    </message>
    <message>
        <source>A texture, if it has one, is multiplied by it.</source>
        <translation>若有纹理，纹理会与它相乘。</translation>
    </message>
    <message>
        <source>Base Color</source>
        <translation>基础颜色</translation>
    </message>
    <message>
        <source>Under 1 it is translucent, and does not occlude.</source>
        <translation>小于 1 时为半透明，且不产生遮挡。</translation>
    </message>
    <message>
        <source>Opacity</source>
        <translation>不透明度</translation>
    </message>
    <message>
        <source>The strength of its highlight, from 0 to 1.</source>
        <translation>高光的强度，从 0 到 1。</translation>
    </message>
    <message>
        <source>Gloss</source>
        <translation>光泽度</translation>
    </message>
    <message>
        <source>It has holes, and so does not occlude: where its texture is clear, or else as a lattice has.</source>
        <translation>它有镂空，因此不产生遮挡：镂空位于纹理透明处，没有纹理时则呈格栅状。</translation>
    </message>
    <message>
        <source>Masked</source>
        <translation>遮罩</translation>
    </message>
    <message>
        <source>It is blended even at an opacity of 1, by its texture&apos;s alpha.</source>
        <translation>即使不透明度为 1，也按纹理的 Alpha 混合。</translation>
    </message>
    <message>
        <source>Translucent</source>
        <translation>半透明</translation>
    </message>
    <message>
        <source>Its back faces are drawn too.</source>
        <translation>背面也会绘制。</translation>
    </message>
    <message>
        <source>Two Sided</source>
        <translation>双面</translation>
    </message>
    <message>
        <source>An animation curve that lights it up on a skinned mesh.</source>
        <translation>在蒙皮网格体上使它发光的动画曲线。</translation>
    </message>
    <message>
        <source>Glow Curve</source>
        <translation>发光曲线</translation>
    </message>
    <message>
        <source>Tick Enabled</source>
        <translation>启用 Tick</translation>
    </message>
    <message>
        <source>Tick Group</source>
        <translation>Tick 组</translation>
    </message>
    <message>
        <source>Pre Physics</source>
        <translation>物理前</translation>
    </message>
    <message>
        <source>During Physics</source>
        <translation>物理期间</translation>
    </message>
    <message>
        <source>Post Physics</source>
        <translation>物理后</translation>
    </message>
    <message>
        <source>Post Update Work</source>
        <translation>更新后工作</translation>
    </message>
    <message>
        <source>Tick Interval</source>
        <translation>Tick 间隔</translation>
    </message>
    <message>
        <source>Tick Prerequisites</source>
        <translation>Tick 先决条件</translation>
    </message>
    <message>
        <source>Run on Any Thread</source>
        <translation>在任意线程上运行</translation>
    </message>
    <message>
        <source>Update on Game Thread</source>
        <translation>在游戏线程上更新</translation>
    </message>
    <message>
        <source>Recreate on Game Thread</source>
        <translation>在游戏线程上重建</translation>
    </message>
    <message>
        <source>Never Needs Update</source>
        <translation>从不需要更新</translation>
    </message>
    <message>
        <source>Is Template</source>
        <translation>是模板</translation>
    </message>
    <message>
        <source>State</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>Active</source>
        <translation>激活</translation>
    </message>
    <message>
        <source>Projection Mode</source>
        <translation>投影模式</translation>
    </message>
    <message>
        <source>Perspective</source>
        <translation>透视</translation>
    </message>
    <message>
        <source>Orthographic</source>
        <translation>正交</translation>
    </message>
    <message>
        <source>Vertical Field of View</source>
        <translation>垂直视场</translation>
    </message>
    <message>
        <source>Ortho Width</source>
        <translation>正交宽度</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>宽度</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>高度</translation>
    </message>
    <message>
        <source>Near Clip Plane</source>
        <translation>近裁剪平面</translation>
    </message>
    <message>
        <source>Far Clip Plane</source>
        <translation>远裁剪平面</translation>
    </message>
    <message>
        <source>Follow Flight</source>
        <translation>沿航线飞行</translation>
    </message>
    <message>
        <source>Flight Locations</source>
        <translation>航线位置</translation>
    </message>
    <message>
        <source>Flight Rotations</source>
        <translation>航线旋转</translation>
    </message>
    <message>
        <source>Enabled</source>
        <translation>启用</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>尺寸</translation>
    </message>
    <message>
        <source>Cull Distances</source>
        <translation>剔除距离表</translation>
    </message>
    <message>
        <source>Cull Distance</source>
        <translation>剔除距离</translation>
    </message>
    <message>
        <source>Instance Locations</source>
        <translation>实例位置</translation>
    </message>
    <message>
        <source>Instance Rotations</source>
        <translation>实例旋转</translation>
    </message>
    <message>
        <source>Instance Scales</source>
        <translation>实例缩放</translation>
    </message>
    <message>
        <source>Scattered Instances</source>
        <translation>散布的实例</translation>
    </message>
    <message>
        <source>Scatter Area</source>
        <translation>散布区域</translation>
    </message>
    <message>
        <source>Random Seed</source>
        <translation>随机种子</translation>
    </message>
    <message>
        <source>Size Variation</source>
        <translation>尺寸变化</translation>
    </message>
    <message>
        <source>End Cull Distance</source>
        <translation>结束剔除距离</translation>
    </message>
    <message>
        <source>Shadow Distance</source>
        <translation>阴影距离</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>点</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>速度</translation>
    </message>
    <message>
        <source>Start Offset</source>
        <translation>起始偏移</translation>
    </message>
    <message>
        <source>Corner Radius</source>
        <translation>转角半径</translation>
    </message>
    <message>
        <source>Move Time</source>
        <translation>移动时间</translation>
    </message>
    <message>
        <source>Rest Time</source>
        <translation>休息时间</translation>
    </message>
    <message>
        <source>Orient to Movement</source>
        <translation>朝向运动方向</translation>
    </message>
    <message>
        <source>Keeps the actor on the ground that is nearest to the path.</source>
        <translation>使 Actor 保持在离路径最近的地面上。</translation>
    </message>
    <message>
        <source>Follow Ground</source>
        <translation>贴合地面</translation>
    </message>
    <message>
        <source>How far above that its origin is, in metres.</source>
        <translation>其原点高出地面的距离，以米计。</translation>
    </message>
    <message>
        <source>Height Above Ground</source>
        <translation>离地高度</translation>
    </message>
    <message>
        <source>Axis</source>
        <translation>轴</translation>
    </message>
    <message>
        <source>X</source>
        <translation>X</translation>
    </message>
    <message>
        <source>Y</source>
        <translation>Y</translation>
    </message>
    <message>
        <source>Z</source>
        <translation>Z</translation>
    </message>
    <message>
        <source>Rotation Rate</source>
        <translation>旋转速率</translation>
    </message>
    <message>
        <source>Roll Rate</source>
        <translation>滚动速率</translation>
    </message>
    <message>
        <source>Shown Until</source>
        <translation>显示至</translation>
    </message>
    <message>
        <source>Variable to Set</source>
        <translation>要设置的变量</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>值</translation>
    </message>
    <message>
        <source>Montage to Play</source>
        <translation>要播放的蒙太奇</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>开销</translation>
    </message>
    <message>
        <source>Material Override</source>
        <translation>材质覆盖</translation>
    </message>
    <message>
        <source>Depth Bias</source>
        <translation>深度偏移</translation>
    </message>
    <message>
        <source>Hidden in Game</source>
        <translation>游戏中隐藏</translation>
    </message>
    <message>
        <source>Cast Shadow</source>
        <translation>投射阴影</translation>
    </message>
    <message>
        <source>Hidden Shadow</source>
        <translation>隐藏时的阴影</translation>
    </message>
    <message>
        <source>Detail Mode</source>
        <translation>细节模式</translation>
    </message>
    <message>
        <source>Min Draw Distance</source>
        <translation>最小绘制距离</translation>
    </message>
    <message>
        <source>Max Draw Distance</source>
        <translation>最大绘制距离</translation>
    </message>
    <message>
        <source>Bounds Scale</source>
        <translation>边界缩放</translation>
    </message>
    <message>
        <source>LOD Parent</source>
        <translation>LOD 父级</translation>
    </message>
    <message>
        <source>Use as Occluder</source>
        <translation>用作遮挡物</translation>
    </message>
    <message>
        <source>Can Be Occluded</source>
        <translation>可被遮挡</translation>
    </message>
    <message>
        <source>Occlusion Slack</source>
        <translation>遮挡余量</translation>
    </message>
    <message>
        <source>Recreate on Move</source>
        <translation>移动时重建</translation>
    </message>
    <message>
        <source>Collision Shape</source>
        <translation>碰撞形状</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Affects Navigation</source>
        <translation>影响导航</translation>
    </message>
    <message>
        <source>Location</source>
        <translation>位置</translation>
    </message>
    <message>
        <source>Rotation</source>
        <translation>旋转</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>缩放</translation>
    </message>
    <message>
        <source>Parent Bone</source>
        <translation>父骨骼</translation>
    </message>
    <message>
        <source>Mobility</source>
        <translation>移动性</translation>
    </message>
    <message>
        <source>Movable</source>
        <translation>可移动</translation>
    </message>
    <message>
        <source>Static</source>
        <translation>静态</translation>
    </message>
    <message>
        <source>Propagate to Children</source>
        <translation>传递给子项</translation>
    </message>
    <message>
        <source>Post Process Graph</source>
        <translation>后期处理图表</translation>
    </message>
    <message>
        <source>Run Post Process</source>
        <translation>运行后期处理</translation>
    </message>
    <message>
        <source>Anim Rate Scale</source>
        <translation>动画速率缩放</translation>
    </message>
    <message>
        <source>Speed Variable</source>
        <translation>速度变量</translation>
    </message>
    <message>
        <source>Visibility Based Tick</source>
        <translation>基于可见性的 Tick</translation>
    </message>
    <message>
        <source>Always Tick Pose and Refresh Bones</source>
        <translation>始终 Tick 姿势并刷新骨骼</translation>
    </message>
    <message>
        <source>Always Tick Pose</source>
        <translation>始终 Tick 姿势</translation>
    </message>
    <message>
        <source>Only Tick Montages and Refresh Bones</source>
        <translation>仅 Tick 蒙太奇并刷新骨骼</translation>
    </message>
    <message>
        <source>Only Tick Montages When Not Rendered</source>
        <translation>未渲染时仅 Tick 蒙太奇</translation>
    </message>
    <message>
        <source>Only Tick Pose When Rendered</source>
        <translation>仅在渲染时 Tick 姿势</translation>
    </message>
    <message>
        <source>Root Motion Mode</source>
        <translation>根运动模式</translation>
    </message>
    <message>
        <source>No Root Motion Extraction</source>
        <translation>不提取根运动</translation>
    </message>
    <message>
        <source>Ignore Root Motion</source>
        <translation>忽略根运动</translation>
    </message>
    <message>
        <source>From Montages Only</source>
        <translation>仅来自蒙太奇</translation>
    </message>
    <message>
        <source>From Everything</source>
        <translation>来自一切</translation>
    </message>
    <message>
        <source>Root Bone</source>
        <translation>根骨骼</translation>
    </message>
    <message>
        <source>Pause Anims</source>
        <translation>暂停动画</translation>
    </message>
    <message>
        <source>Evaluate Curves</source>
        <translation>求值曲线</translation>
    </message>
    <message>
        <source>Use Fixed Bounds</source>
        <translation>使用固定边界</translation>
    </message>
    <message>
        <source>Min LOD</source>
        <translation>最小 LOD</translation>
    </message>
    <message>
        <source>Debug on Game Thread</source>
        <translation>在游戏线程上调试</translation>
    </message>
    <message>
        <source>Update Rate Optimizations</source>
        <translation>更新速率优化</translation>
    </message>
    <message>
        <source>Interpolate Skipped Frames</source>
        <translation>对跳过的帧插值</translation>
    </message>
    <message>
        <source>Every Frame Above</source>
        <translation>高于此值时每帧更新</translation>
    </message>
    <message>
        <source>Every Second Above</source>
        <translation>高于此值时隔帧更新</translation>
    </message>
    <message>
        <source>Non-Rendered Rate</source>
        <translation>未渲染时的速率</translation>
    </message>
    <message>
        <source>Rates by LOD</source>
        <translation>各 LOD 的速率</translation>
    </message>
    <message>
        <source>Rates Use Min LOD</source>
        <translation>速率使用最小 LOD</translation>
    </message>
    <message>
        <source>Follow Parent Pose</source>
        <translation>跟随父级姿势</translation>
    </message>
    <message>
        <source>Vertex Source</source>
        <translation>顶点来源</translation>
    </message>
    <message>
        <source>Heap</source>
        <translation>堆</translation>
    </message>
    <message>
        <source>Pool</source>
        <translation>池</translation>
    </message>
    <message>
        <source>Shader</source>
        <translation>着色器</translation>
    </message>
    <message>
        <source>%1 This version runs once it is mended.</source>
        <translation>%1 修正后此版本才会运行。</translation>
    </message>
    <message>
        <source>No selected character runs this graph. A right click adds a node.</source>
        <translation>没有选中的角色在运行此图表。右键单击可添加节点。</translation>
    </message>
    <message>
        <source>The graph that is plugged into this node. One that is already running above it cannot be.</source>
        <translation>接入此节点的图表。已在其上层运行的图表不能接入。</translation>
    </message>
    <message>
        <source>Two sync markers cannot be at the same time.</source>
        <translation>两个同步标记不能位于同一时间。</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>关键帧</translation>
    </message>
    <message>
        <source>Its value is linear between them.</source>
        <translation>其值在关键帧之间线性变化。</translation>
    </message>
    <message>
        <source>Two samples cannot be in the same place.</source>
        <translation>两个样本不能位于同一位置。</translation>
    </message>
    <message>
        <source>Parent Class</source>
        <translation>父类</translation>
    </message>
    <message>
        <source>Multi-Threaded Update</source>
        <translation>多线程更新</translation>
    </message>
    <message>
        <source>Lets its update run on a worker.</source>
        <translation>允许其更新在工作线程上运行。</translation>
    </message>
    <message>
        <source>Use the Fast Path</source>
        <translation>使用快速路径</translation>
    </message>
    <message>
        <source>Lets a pin that only reads a constant or a variable be a copy. Off, the interpreter runs them all.</source>
        <translation>允许只读取常量或变量的引脚直接复制。关闭后，全部由解释器运行。</translation>
    </message>
    <message>
        <source>Warn off the Fast Path</source>
        <translation>偏离快速路径时警告</translation>
    </message>
    <message>
        <source>Outlines and lists each node that is off the fast path.</source>
        <translation>框出并列出每个不在快速路径上的节点。</translation>
    </message>
    <message>
        <source>Event Graph</source>
        <translation>事件图表</translation>
    </message>
    <message>
        <source>Each row sets a variable, on the game thread before each update.</source>
        <translation>每一行设置一个变量，在每次更新前于游戏线程上执行。</translation>
    </message>
    <message>
        <source>Thread Safe Update</source>
        <translation>线程安全更新</translation>
    </message>
    <message>
        <source>The same, but it runs with the graph&apos;s update, on its thread.</source>
        <translation>同上，但随图表的更新一起在其线程上运行。</translation>
    </message>
    <message>
        <source>To</source>
        <translation>到</translation>
    </message>
    <message>
        <source>Add a variable first.</source>
        <translation>请先添加一个变量。</translation>
    </message>
    <message>
        <source>Default Value</source>
        <translation>默认值</translation>
    </message>
    <message>
        <source>Game code sets them, and so can the Character panel. True is 1, and false is 0.</source>
        <translation>它们由游戏代码设置，也可在角色面板中设置。真为 1，假为 0。</translation>
    </message>
    <message>
        <source>The node whose pose it reads.</source>
        <translation>它读取此节点的姿势。</translation>
    </message>
    <message>
        <source>The scene has no clips. Import a character first.</source>
        <translation>场景中没有动画序列。请先导入一个角色。</translation>
    </message>
    <message>
        <source>Samples</source>
        <translation>样本</translation>
    </message>
    <message>
        <source>Double-click the node to drag them on a grid.</source>
        <translation>双击节点即可在网格上拖动它们。</translation>
    </message>
    <message>
        <source>Can Enter Transition</source>
        <translation>可进入过渡</translation>
    </message>
    <message>
        <source>It is taken when this is not 0. It can read timeInState, and timeRemaining, the seconds that are left of the state&apos;s leading clip.</source>
        <translation>此值不为 0 时发生过渡。它可以读取 timeInState，以及 timeRemaining（该状态的主导动画序列剩余的秒数）。</translation>
    </message>
    <message>
        <source>At Clip End</source>
        <translation>在动画序列结束时</translation>
    </message>
    <message>
        <source>It waits until its fade would end with the state&apos;s leading clip.</source>
        <translation>它会等到其淡入淡出恰好与该状态的主导动画序列一同结束。</translation>
    </message>
    <message>
        <source>Duration</source>
        <translation>时长</translation>
    </message>
    <message>
        <source>How long the cross-fade takes.</source>
        <translation>交叉淡化的时长。</translation>
    </message>
    <message>
        <source>Priority Order</source>
        <translation>优先级顺序</translation>
    </message>
    <message>
        <source>Of those whose rules hold, the one with the lowest is taken.</source>
        <translation>在规则成立的过渡中，执行此值最小的一个。</translation>
    </message>
    <message>
        <source>From</source>
        <translation>从</translation>
    </message>
    <message>
        <source>Import Scale</source>
        <translation>导入缩放</translation>
    </message>
    <message>
        <source>Move by</source>
        <translation>移动量</translation>
    </message>
    <message>
        <source>Set a property</source>
        <translation>设置属性</translation>
    </message>
    <message>
        <source>Move an actor</source>
        <translation>移动 Actor</translation>
    </message>
    <message>
        <source>Play a montage</source>
        <translation>播放蒙太奇</translation>
    </message>
    <message>
        <source>Stop a montage</source>
        <translation>停止蒙太奇</translation>
    </message>
    <message>
        <source>Set a variable</source>
        <translation>设置变量</translation>
    </message>
    <message>
        <source>Link a graph</source>
        <translation>链接图表</translation>
    </message>
    <message>
        <source>Save a pose snapshot</source>
        <translation>保存姿势快照</translation>
    </message>
    <message>
        <source>Set a CVar</source>
        <translation>设置 CVar</translation>
    </message>
    <message>
        <source>Run tasks</source>
        <translation>运行任务</translation>
    </message>
    <message>
        <source>Flush now</source>
        <translation>立即刷新</translation>
    </message>
    <message>
        <source>Mark the transform dirty</source>
        <translation>将变换标记为脏</translation>
    </message>
    <message>
        <source>Mark the render state dirty</source>
        <translation>将渲染状态标记为脏</translation>
    </message>
    <message>
        <source>Mark the dynamic data dirty</source>
        <translation>将动态数据标记为脏</translation>
    </message>
    <message>
        <source>Force the game thread</source>
        <translation>强制使用游戏线程</translation>
    </message>
    <message>
        <source>Clear the mark</source>
        <translation>清除标记</translation>
    </message>
    <message>
        <source>Unregister</source>
        <translation>取消注册</translation>
    </message>
    <message>
        <source>Register</source>
        <translation>注册</translation>
    </message>
    <message>
        <source>Destroy</source>
        <translation>销毁</translation>
    </message>
    <message>
        <source>Mark from a worker</source>
        <translation>从工作线程标记</translation>
    </message>
    <message>
        <source>That needs an actor to act on.</source>
        <translation>这需要一个作为对象的 Actor。</translation>
    </message>
    <message>
        <source>The scene has no montage yet.</source>
        <translation>场景中还没有蒙太奇。</translation>
    </message>
    <message>
        <source>Repeat Every</source>
        <translation>重复间隔</translation>
    </message>
    <message>
        <source>Frames between repeats; 0 is once.</source>
        <translation>两次重复之间的帧数；0 表示只执行一次。</translation>
    </message>
    <message>
        <source>Before Phase</source>
        <translation>在此阶段之前</translation>
    </message>
    <message>
        <source>Do</source>
        <translation>操作</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>目标</translation>
    </message>
    <message>
        <source>It stops at the first collision shape in its way.</source>
        <translation>它会停在途中遇到的第一个碰撞形状处。</translation>
    </message>
    <message>
        <source>Teleport</source>
        <translation>传送</translation>
    </message>
    <message>
        <source>It gets no speed from the move.</source>
        <translation>此次移动不会产生速度。</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>步骤</translation>
    </message>
    <message>
        <source>Equal moves inside one scoped move.</source>
        <translation>一次作用域移动内的若干等量移动。</translation>
    </message>
    <message>
        <source>Variable</source>
        <translation>变量</translation>
    </message>
    <message>
        <source>Montage</source>
        <translation>蒙太奇</translation>
    </message>
    <message>
        <source>Starting Section</source>
        <translation>起始分段</translation>
    </message>
    <message>
        <source>Link Node</source>
        <translation>链接节点</translation>
    </message>
    <message>
        <source>With none, it is unlinked.</source>
        <translation>选择“无”则取消链接。</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>下一个</translation>
    </message>
    <message>
        <source>The section that plays after it. With none, the montage ends.</source>
        <translation>在它之后播放的分段。若没有，蒙太奇即结束。</translation>
    </message>
    <message>
        <source>Sections</source>
        <translation>分段</translation>
    </message>
    <message>
        <source>Each ends where the one after it starts. With none, the whole clip plays.</source>
        <translation>每个分段在下一个分段开始处结束。没有分段时播放整个动画序列。</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>开始</translation>
    </message>
    <message>
        <source>A montage needs a clip. Import a character first.</source>
        <translation>蒙太奇需要动画序列。请先导入一个角色。</translation>
    </message>
    <message>
        <source>A montage needs a clip.</source>
        <translation>蒙太奇需要动画序列。</translation>
    </message>
    <message>
        <source>It plays through the graph&apos;s Slot nodes of this name.</source>
        <translation>它通过图表中此名称的 Slot 节点播放。</translation>
    </message>
    <message>
        <source>Blend In Time</source>
        <translation>混入时间</translation>
    </message>
    <message>
        <source>Blend Out Time</source>
        <translation>混出时间</translation>
    </message>
    <message>
        <source>It can lead the players of this group.</source>
        <translation>它可以主导此组中的播放器。</translation>
    </message>
    <message>
        <source>Networked</source>
        <translation>联网</translation>
    </message>
    <message>
        <source>Its root motion must be taken every frame, whatever the update rate.</source>
        <translation>无论更新速率如何，每帧都必须提取它的根运动。</translation>
    </message>
    <message>
        <source>Only a model&apos;s own material can have a texture, so this one cannot be copied.</source>
        <translation>只有模型自带的材质才能有纹理，因此无法复制此材质。</translation>
    </message>
    <message>
        <source>Screen Size</source>
        <translation>屏幕尺寸</translation>
    </message>
    <message>
        <source>This LOD is drawn where the mesh&apos;s screen size is under this.</source>
        <translation>网格体的屏幕尺寸小于此值时绘制此 LOD。</translation>
    </message>
    <message>
        <source>It needs a material.</source>
        <translation>它需要一个材质。</translation>
    </message>
    <message>
        <source>A model&apos;s own mesh cannot be copied.</source>
        <translation>无法复制模型自带的网格体。</translation>
    </message>
    <message>
        <source>The material of these triangles, in every copy of the mesh.</source>
        <translation>这些三角形的材质，作用于该网格体的每个副本。</translation>
    </message>
    <message>
        <source>It is drawn as clusters, as Nanite draws.</source>
        <translation>它像 Nanite 那样按簇绘制。</translation>
    </message>
    <message>
        <source>Is the Humanoid</source>
        <translation>是人形</translation>
    </message>
    <message>
        <source>The built-in figure, with its skeleton and clips, in place of shapes.</source>
        <translation>使用内置人形及其骨架和动画序列，而不是形状。</translation>
    </message>
    <message>
        <source>Generate LODs</source>
        <translation>生成 LOD</translation>
    </message>
    <message>
        <source>Off, it is always drawn whole.</source>
        <translation>关闭后始终完整绘制。</translation>
    </message>
    <message>
        <source>Shirt</source>
        <translation>上衣</translation>
    </message>
    <message>
        <source>Trousers</source>
        <translation>裤子</translation>
    </message>
    <message>
        <source>Skin</source>
        <translation>皮肤</translation>
    </message>
    <message>
        <source>Hair</source>
        <translation>头发</translation>
    </message>
    <message>
        <source>Shoes</source>
        <translation>鞋</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>形状</translation>
    </message>
    <message>
        <source>Of the box that it fills.</source>
        <translation>它所填满的盒体的尺寸。</translation>
    </message>
    <message>
        <source>The point that it stands on.</source>
        <translation>它所立足的点。</translation>
    </message>
    <message>
        <source>Sides</source>
        <translation>边数</translation>
    </message>
    <message>
        <source>Of a round shape, or the cells along an edge of a grid or a rock.</source>
        <translation>圆形形状的边数，或网格面、岩石每条边上的格数。</translation>
    </message>
    <message>
        <source>Copies</source>
        <translation>副本</translation>
    </message>
    <message>
        <source>How many stand along each axis.</source>
        <translation>沿每个轴排列的数量。</translation>
    </message>
    <message>
        <source>Spacing</source>
        <translation>间距</translation>
    </message>
    <message>
        <source>From one copy to the next.</source>
        <translation>相邻副本之间的距离。</translation>
    </message>
    <message>
        <source>Has Waves</source>
        <translation>有波浪</translation>
    </message>
    <message>
        <source>For a WaveSurface. It then has no LODs or clusters.</source>
        <translation>用于 WaveSurface。此时它没有 LOD 或簇。</translation>
    </message>
    <message>
        <source>Wavelength</source>
        <translation>波长</translation>
    </message>
    <message>
        <source>Microseconds of arithmetic on this processor.</source>
        <translation>在此处理器上运算的微秒数。</translation>
    </message>
    <message>
        <source>Render</source>
        <translation>渲染</translation>
    </message>
    <message>
        <source>RHI</source>
        <translation>RHI</translation>
    </message>
    <message>
        <source>Any Worker</source>
        <translation>任意工作线程</translation>
    </message>
    <message>
        <source>Priority</source>
        <translation>优先级</translation>
    </message>
    <message>
        <source>High</source>
        <translation>高</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>普通</translation>
    </message>
    <message>
        <source>Background High</source>
        <translation>后台高</translation>
    </message>
    <message>
        <source>Background Normal</source>
        <translation>后台普通</translation>
    </message>
    <message>
        <source>Background Low</source>
        <translation>后台低</translation>
    </message>
    <message>
        <source>Queue</source>
        <translation>队列</translation>
    </message>
    <message>
        <source>Main</source>
        <translation>主队列</translation>
    </message>
    <message>
        <source>Local</source>
        <translation>本地队列</translation>
    </message>
    <message>
        <source>Lambda</source>
        <translation>Lambda</translation>
    </message>
    <message>
        <source>User Type</source>
        <translation>用户类型</translation>
    </message>
    <message>
        <source>Simple Delegate</source>
        <translation>简单委托</translation>
    </message>
    <message>
        <source>Delegate</source>
        <translation>委托</translation>
    </message>
    <message>
        <source>Signal</source>
        <translation>信号</translation>
    </message>
    <message>
        <source>Null</source>
        <translation>空任务</translation>
    </message>
    <message>
        <source>Return</source>
        <translation>返回</translation>
    </message>
    <message>
        <source>Held</source>
        <translation>暂缓</translation>
    </message>
    <message>
        <source>It waits until a later step launches it.</source>
        <translation>它会等到后面的步骤启动它。</translation>
    </message>
    <message>
        <source>Prerequisites</source>
        <translation>前置 Tick</translation>
    </message>
    <message>
        <source>Shown For</source>
        <translation>显示为属于</translation>
    </message>
    <message>
        <source>Items</source>
        <translation>项数</translation>
    </message>
    <message>
        <source>First Item&apos;s Cost</source>
        <translation>第一项的开销</translation>
    </message>
    <message>
        <source>Last Item&apos;s Cost</source>
        <translation>最后一项的开销</translation>
    </message>
    <message>
        <source>Pre-Work</source>
        <translation>前置工作</translation>
    </message>
    <message>
        <source>Force Single Thread</source>
        <translation>强制单线程</translation>
    </message>
    <message>
        <source>Unbalanced</source>
        <translation>不均衡</translation>
    </message>
    <message>
        <source>Background Priority</source>
        <translation>后台优先级</translation>
    </message>
    <message>
        <source>Pump Render Thread</source>
        <translation>驱动渲染线程</translation>
    </message>
    <message>
        <source>Act</source>
        <translation>操作</translation>
    </message>
    <message>
        <source>Launch</source>
        <translation>启动</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Revive</source>
        <translation>恢复</translation>
    </message>
    <message>
        <source>Expedite</source>
        <translation>加急</translation>
    </message>
    <message>
        <source>Wait For</source>
        <translation>等待</translation>
    </message>
    <message>
        <source>Description</source>
        <translation>描述</translation>
    </message>
    <message>
        <source>What the scene is for.</source>
        <translation>场景的用途。</translation>
    </message>
    <message>
        <source>Another seed scatters differently.</source>
        <translation>种子不同，散布结果也不同。</translation>
    </message>
    <message>
        <source>Multi-Threaded Animation</source>
        <translation>多线程动画</translation>
    </message>
    <message>
        <source>Whether graphs may update on workers.</source>
        <translation>是否允许图表在工作线程上更新。</translation>
    </message>
    <message>
        <source>CVars</source>
        <translation>CVar</translation>
    </message>
    <message>
        <source>Those that the scene starts with.</source>
        <translation>场景启动时使用的值。</translation>
    </message>
    <message>
        <source>A corner of the box, or an end of the line.</source>
        <translation>盒体的一角，或线段的一端。</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>数量</translation>
    </message>
    <message>
        <source>How many actors it places.</source>
        <translation>它放置多少个 Actor。</translation>
    </message>
    <message>
        <source>Layout</source>
        <translation>布局</translation>
    </message>
    <message>
        <source>At random in the box between the two points, or evenly along the line.</source>
        <translation>在两点之间的盒体内随机放置，或沿线段均匀放置。</translation>
    </message>
    <message>
        <source>Area</source>
        <translation>领域</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>行</translation>
    </message>
    <message>
        <source>Each stands on the ground that is nearest to where it would be.</source>
        <translation>每个都立在离其原定位置最近的地面上。</translation>
    </message>
    <message>
        <source>The component whose property varies.</source>
        <translation>属性发生变化的组件。</translation>
    </message>
    <message>
        <source>Is a Range</source>
        <translation>是范围</translation>
    </message>
    <message>
        <source>Anywhere between two values, or one of a list.</source>
        <translation>两个值之间的任意值，或列表中的一项。</translation>
    </message>
    <message>
        <source>Each LOD&apos;s screen size must be smaller than the one before, and a mesh has at most %1.</source>
        <translation>每个 LOD 的屏幕尺寸都须小于前一个，且一个网格体最多有 %1 个。</translation>
    </message>
</context>
<context>
    <name>fl::Adviser</name>
    <message>
        <source>Looking for findings</source>
        <translation>正在诊断</translation>
    </message>
    <message>
        <source>Proving the fixes</source>
        <translation>正在验证修复</translation>
    </message>
    <message>
        <source>Apply the fix: %1</source>
        <translation>应用修复：%1</translation>
    </message>
    <message>
        <source>Trying each fix in turn</source>
        <translation>正在逐个尝试修复</translation>
    </message>
    <message>
        <source>The scene was edited while the fixes were tried, so none was applied.</source>
        <translation>尝试修复期间场景被编辑过，因此没有应用任何修复。</translation>
    </message>
    <message>
        <source>Fix all</source>
        <translation>全部修复</translation>
    </message>
</context>
<context>
    <name>fl::AnimFocus</name>
    <message>
        <source>Running the frame again for its nodes</source>
        <translation>正在重新运行此帧以获取其节点数据</translation>
    </message>
</context>
<context>
    <name>fl::AnimView</name>
    <message>
        <source>‹ Out</source>
        <translation>‹ 返回</translation>
    </message>
    <message>
        <source>Instance</source>
        <translation>实例</translation>
    </message>
    <message>
        <source>Fit</source>
        <translation>适配</translation>
    </message>
    <message>
        <source>Shows as much of the graph as can be read (F).</source>
        <translation>在能看清的前提下尽量显示整个图表（F）。</translation>
    </message>
    <message>
        <source>Add ▾</source>
        <translation>添加 ▾</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>Removes what is chosen (Delete).</source>
        <translation>移除所选内容（Delete）。</translation>
    </message>
    <message>
        <source>‹ Previous node</source>
        <translation>‹ 上一节点</translation>
    </message>
    <message>
        <source>Steps back by this character&apos;s events only.</source>
        <translation>仅按此角色的事件向后步进。</translation>
    </message>
    <message>
        <source>Next node ›</source>
        <translation>下一节点 ›</translation>
    </message>
    <message>
        <source>Walks this frame&apos;s update from the root to the leaves, and then its evaluation back.</source>
        <translation>从根到叶逐步查看此帧的更新，再从叶到根查看其求值。</translation>
    </message>
    <message>
        <source>This frame has no events of its nodes. They are recorded while it is selected: step a frame.</source>
        <translation>此帧没有其节点的事件。这些事件只在它被选中时记录：请步进一帧。</translation>
    </message>
    <message>
        <source>of %1</source>
        <translation>属于 %1</translation>
    </message>
    <message>
        <source>%1  ›  %2</source>
        <translation>%1  ›  %2</translation>
    </message>
    <message>
        <source>Main: %1</source>
        <translation>主图表：%1</translation>
    </message>
    <message>
        <source>Linked: %1</source>
        <translation>链接：%1</translation>
    </message>
    <message>
        <source>Post-process: %1</source>
        <translation>后期处理：%1</translation>
    </message>
    <message>
        <source>Leaves the state machine, the blend space or the linked graph.</source>
        <translation>离开状态机、混合空间或链接的图表。</translation>
    </message>
    <message>
        <source>Open a graph</source>
        <translation>打开图表</translation>
    </message>
    <message>
        <source>Lay out</source>
        <translation>自动布局</translation>
    </message>
    <message>
        <source>Puts every node in its place, from the left to the output.</source>
        <translation>从左到输出，排好每个节点。</translation>
    </message>
    <message>
        <source>Give it to the selection</source>
        <translation>赋给所选角色</translation>
    </message>
    <message>
        <source>Makes it the selected character&apos;s main graph.</source>
        <translation>将它设为所选角色的主图表。</translation>
    </message>
    <message>
        <source>Adds a node, a state or a sample. So does a right click.</source>
        <translation>添加节点、状态或样本。右键单击也可以。</translation>
    </message>
</context>
<context>
    <name>fl::AreasTab</name>
    <message>
        <source>Areas</source>
        <translation>领域</translation>
    </message>
    <message>
        <source>Area</source>
        <translation>领域</translation>
    </message>
    <message>
        <source>No area</source>
        <translation>无领域</translation>
    </message>
    <message>
        <source>Work, ms</source>
        <translation>工作，ms</translation>
    </message>
    <message>
        <source>Summed over threads, without waits.</source>
        <translation>各线程之和，不含等待。</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>占比</translation>
    </message>
    <message>
        <source>What it is</source>
        <translation>含义</translation>
    </message>
    <message>
        <source>Timers that neither their names nor their callers place.</source>
        <translation>无法依据名称或调用者归类的计时器。</translation>
    </message>
    <message>
        <source>The file does not say which parts of a game the time goes to.</source>
        <translation>此文件没有说明时间花在游戏的哪些部分。</translation>
    </message>
    <message>
        <source>The processor&apos;s work in a mean frame, after start-up. Choose an area for what to try.</source>
        <translation>启动之后平均每帧的处理器工作量。选择一个领域可查看建议。</translation>
    </message>
    <message>
        <source>Totals, since there are no frames.</source>
        <translation>没有帧，因此显示总计。</translation>
    </message>
</context>
<context>
    <name>fl::AssetsView</name>
    <message>
        <source>%1 (missing)</source>
        <translation>%1（缺失）</translation>
    </message>
    <message>
        <source>Meshes</source>
        <translation>网格体</translation>
    </message>
    <message>
        <source>Mesh</source>
        <translation>网格体</translation>
    </message>
    <message>
        <source>Meshes of one file that have the same content are one. A double click selects its copies.</source>
        <translation>同一文件中内容相同的网格体算作一个。双击可选中其所有副本。</translation>
    </message>
    <message>
        <source>Copies</source>
        <translation>副本</translation>
    </message>
    <message>
        <source>How often it stands in the scene, instances counted.</source>
        <translation>它在场景中出现的次数，包括实例。</translation>
    </message>
    <message>
        <source>Triangles</source>
        <translation>三角形</translation>
    </message>
    <message>
        <source>Of one copy, at LOD 0.</source>
        <translation>单个副本在 LOD 0 下的数量。</translation>
    </message>
    <message>
        <source>LODs</source>
        <translation>LOD 数</translation>
    </message>
    <message>
        <source>Levels of detail, the first counted.</source>
        <translation>细节级别的数量，包括第一级。</translation>
    </message>
    <message>
        <source>Primitives</source>
        <translation>图元</translation>
    </message>
    <message>
        <source>The components that draw it. Each is culled by itself.</source>
        <translation>绘制它的组件。每个组件单独剔除。</translation>
    </message>
    <message>
        <source>Draws</source>
        <translation>绘制调用</translation>
    </message>
    <message>
        <source>Submitted in this frame, over all passes and after merging.</source>
        <translation>此帧所有 Pass 合批后提交的数量。</translation>
    </message>
    <message>
        <source>Clusters</source>
        <translation>簇</translation>
    </message>
    <message>
        <source>In the tree of a virtualised mesh, over all its levels.</source>
        <translation>虚拟化网格体的树中所有层级的簇数。</translation>
    </message>
    <message>
        <source>The scene has no meshes.</source>
        <translation>场景中没有网格体。</translation>
    </message>
    <message>
        <source>Reimport</source>
        <translation>重新导入</translation>
    </message>
    <message>
        <source>Reads the file again. Your edits to its actors stay.</source>
        <translation>重新读取该文件。你对其 Actor 的编辑会保留。</translation>
    </message>
    <message>
        <source>Locate…</source>
        <translation>定位…</translation>
    </message>
    <message>
        <source>Reads another file in its place. Your edits to its actors stay.</source>
        <translation>改为读取另一个文件。你对其 Actor 的编辑会保留。</translation>
    </message>
    <message>
        <source>Locate the model file</source>
        <translation>定位模型文件</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>Takes the model and its actors out of the scene.</source>
        <translation>从场景中移除该模型及其 Actor。</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>移除 %1</translation>
    </message>
    <message>
        <source>It is still in use. Without it: %1</source>
        <translation>它仍在使用中。如果移除：%1</translation>
    </message>
    <message>
        <source>Virtualise</source>
        <translation>虚拟化</translation>
    </message>
    <message>
        <source>CSV…</source>
        <translation>CSV…</translation>
    </message>
    <message>
        <source>Exports the table of meshes.</source>
        <translation>导出网格体表格。</translation>
    </message>
    <message>
        <source>Export the table of meshes</source>
        <translation>导出网格体表格</translation>
    </message>
    <message>
        <source>CSV (*.csv)</source>
        <translation>CSV (*.csv)</translation>
    </message>
    <message>
        <source>Model file</source>
        <translation>模型文件</translation>
    </message>
    <message>
        <source>No model files: drop a .gltf or .glb on the window</source>
        <translation>没有模型文件：请将 .gltf 或 .glb 拖放到窗口中</translation>
    </message>
    <message>
        <source>What was read</source>
        <translation>已读取的内容</translation>
    </message>
    <message>
        <source>Placeholders stand in for its assets.</source>
        <translation>其资产由占位物代替。</translation>
    </message>
    <message>
        <source>Warning: %1</source>
        <translation>警告：%1</translation>
    </message>
    <message>
        <source>First choose a mesh in the table</source>
        <translation>请先在表格中选择一个网格体</translation>
    </message>
    <message>
        <source>Virtualise %1</source>
        <translation>虚拟化 %1</translation>
    </message>
    <message>
        <source>Stop virtualising %1</source>
        <translation>取消虚拟化 %1</translation>
    </message>
    <message>
        <source>Select orphans</source>
        <translation>选择孤立项</translation>
    </message>
    <message>
        <source>Selects the actors whose nodes have gone from the file.</source>
        <translation>选择其节点已从文件中消失的 Actor。</translation>
    </message>
    <message>
        <source>When the file was last read: %1</source>
        <translation>上次读取该文件时：%1</translation>
    </message>
    <message>
        <source>Read from outside the model&apos;s folder, and so part of any capture: %1</source>
        <translation>读取自模型所在文件夹之外，因此会包含在捕获文件中：%1</translation>
    </message>
    <message>
        <source>glTF models (%1)</source>
        <translation>glTF 模型 (%1)</translation>
    </message>
    <message>
        <source>The metres in one unit of the file: 0.01 for a model in centimetres.</source>
        <translation>文件中一个单位对应的米数：以厘米为单位的模型填 0.01。</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>缩放</translation>
    </message>
    <message>
        <source>Draws the mesh that is chosen below as clusters, or no longer.</source>
        <translation>将下方选中的网格体按簇绘制，或取消。</translation>
    </message>
    <message>
        <source>Edit…</source>
        <translation>编辑…</translation>
    </message>
    <message>
        <source>Shows the material slots and LODs of the mesh that is chosen below.</source>
        <translation>显示下方选中的网格体的材质插槽和 LOD。</translation>
    </message>
    <message>
        <source>Scale %1</source>
        <translation>缩放 %1</translation>
    </message>
</context>
<context>
    <name>fl::BatchTree</name>
    <message>
        <source>Batch %1</source>
        <translation>批次 %1</translation>
    </message>
    <message>
        <source>Element %1</source>
        <translation>元素 %1</translation>
    </message>
    <message>
        <source>Double-click to go to this draw.</source>
        <translation>双击可跳转到此绘制调用。</translation>
    </message>
    <message>
        <source>Batches of the selected primitive</source>
        <translation>所选图元的批次</translation>
    </message>
    <message>
        <source>Batches and passes</source>
        <translation>批次与 Pass</translation>
    </message>
</context>
<context>
    <name>fl::BatchesPane</name>
    <message>
        <source>Select a primitive to see its batches, their elements, and what each pass made of them.</source>
        <translation>选择一个图元，查看其批次、批次中的元素，以及各 Pass 对它们的处理结果。</translation>
    </message>
</context>
<context>
    <name>fl::BitmapCanvas</name>
    <message>
        <source>Visibility bitmaps</source>
        <translation>可见性位图</translation>
    </message>
    <message>
        <source>%1: %2 visible of %3 primitives</source>
        <translation>%1：%3 个图元中有 %2 个可见</translation>
    </message>
    <message>
        <source>A bit for each component, in rows. It is set for a primitive that the view finds visible.</source>
        <translation>每个组件占一位，按行排列。视图判为可见的图元，其对应位为 1。</translation>
    </message>
</context>
<context>
    <name>fl::BitmapsPane</name>
    <message>
        <source>0: Not a primitive</source>
        <translation>0：非图元</translation>
    </message>
    <message>
        <source>A component that is never drawn, such as a camera, or an index that is not in use.</source>
        <translation>从不绘制的组件（如相机），或未使用的索引。</translation>
    </message>
</context>
<context>
    <name>fl::BlendGrid</name>
    <message>
        <source>Blend space</source>
        <translation>混合空间</translation>
    </message>
    <message>
        <source>Across: %1. Up: %2</source>
        <translation>横轴：%1。纵轴：%2</translation>
    </message>
    <message>
        <source>Right click: add a clip  ·  Drag: move a sample, or the preview point</source>
        <translation>右键：添加动画序列  ·  拖动：移动样本或预览点</translation>
    </message>
    <message>
        <source>%1  %2</source>
        <translation>%1  %2</translation>
    </message>
    <message>
        <source>%1. Drag it, or choose it and press Delete.</source>
        <translation>%1。可拖动它，或选中后按 Delete。</translation>
    </message>
    <message>
        <source>The cross is the preview point. The ring is where the selected character is.</source>
        <translation>叉号是预览点，圆环是所选角色当前的位置。</translation>
    </message>
    <message>
        <source>Add a sample</source>
        <translation>添加样本</translation>
    </message>
    <message>
        <source>Remove a sample</source>
        <translation>移除样本</translation>
    </message>
    <message>
        <source>Move a sample</source>
        <translation>移动样本</translation>
    </message>
</context>
<context>
    <name>fl::BonesView</name>
    <message>
        <source>Bones</source>
        <translation>骨骼</translation>
    </message>
    <message>
        <source>In metres. Records keep poses to about a millimetre.</source>
        <translation>单位为米。记录中的姿势精确到约一毫米。</translation>
    </message>
    <message>
        <source>Degrees about X, Y and Z. Z is applied first, then X, then Y.</source>
        <translation>绕 X、Y、Z 轴的角度。先应用 Z，再 X，最后 Y。</translation>
    </message>
    <message>
        <source>Bone</source>
        <translation>骨骼</translation>
    </message>
    <message>
        <source>Click one to mark it in the viewport. A dimmed one is not required at this LOD.</source>
        <translation>点击可在视口中标出该骨骼。变暗的骨骼在此 LOD 下不需要。</translation>
    </message>
    <message>
        <source>Local position</source>
        <translation>局部位置</translation>
    </message>
    <message>
        <source>Local rotation</source>
        <translation>局部旋转</translation>
    </message>
    <message>
        <source>Component position</source>
        <translation>组件空间位置</translation>
    </message>
    <message>
        <source>Component rotation</source>
        <translation>组件空间旋转</translation>
    </message>
    <message>
        <source>That node was not evaluated in this frame.</source>
        <translation>该节点在此帧中未求值。</translation>
    </message>
    <message>
        <source>It has no proxy, and so no recorded pose.</source>
        <translation>它没有代理，因此没有已记录的姿势。</translation>
    </message>
</context>
<context>
    <name>fl::BreakpointsView</name>
    <message>
        <source>Break on</source>
        <translation>中断条件</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Limit</source>
        <translation>阈值</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>添加</translation>
    </message>
    <message>
        <source>Reset hits</source>
        <translation>重置命中次数</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>F5 goes on to the next hit.</source>
        <translation>按 F5 继续运行到下一次命中。</translation>
    </message>
    <message>
        <source>Breakpoints</source>
        <translation>断点</translation>
    </message>
    <message>
        <source>Breakpoint</source>
        <translation>断点</translation>
    </message>
    <message>
        <source>Hits</source>
        <translation>命中次数</translation>
    </message>
    <message>
        <source>Any</source>
        <translation>任意</translation>
    </message>
    <message>
        <source>Only of %1</source>
        <translation>仅限 %1</translation>
    </message>
    <message>
        <source>Anywhere: nothing is selected</source>
        <translation>不限对象：未选中任何内容</translation>
    </message>
    <message>
        <source>Anywhere: it cannot happen to %1</source>
        <translation>不限对象：它不会发生在 %1 上</translation>
    </message>
    <message>
        <source>Nothing in this frame is named &quot;%1&quot;, so that breakpoint may never be hit.</source>
        <translation>此帧中没有名为“%1”的内容，因此该断点可能永远不会命中。</translation>
    </message>
    <message>
        <source>%1  ← stopped here</source>
        <translation>%1  ← 停在此处</translation>
    </message>
    <message>
        <source>No breakpoints. Choose an event above, and press Add.</source>
        <translation>尚无断点。请在上方选择一种事件，然后点击“添加”。</translation>
    </message>
</context>
<context>
    <name>fl::BufferCanvas</name>
    <message>
        <source>Visibility buffer</source>
        <translation>可见性缓冲</translation>
    </message>
    <message>
        <source>Click a pixel to enlarge it. The arrow keys then move it.</source>
        <translation>点击像素可放大，之后可用方向键移动。</translation>
    </message>
</context>
<context>
    <name>fl::CVarModel</name>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>值</translation>
    </message>
    <message>
        <source>Default</source>
        <translation>默认值</translation>
    </message>
    <message>
        <source>Set by</source>
        <translation>设置来源</translation>
    </message>
</context>
<context>
    <name>fl::CVarsView</name>
    <message>
        <source>Changed</source>
        <translation>已更改</translation>
    </message>
    <message>
        <source>Search names and help</source>
        <translation>搜索名称和帮助</translation>
    </message>
    <message>
        <source>Search CVars</source>
        <translation>搜索 CVar</translation>
    </message>
    <message>
        <source>Only those that differ from their defaults</source>
        <translation>仅显示与默认值不同的项</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>重置</translation>
    </message>
    <message>
        <source>Gives the chosen CVar its default, and lets any source set it again.</source>
        <translation>将所选 CVar 恢复为默认值，并允许任何来源再次设置它。</translation>
    </message>
    <message>
        <source>CVars</source>
        <translation>CVar</translation>
    </message>
    <message>
        <source>No CVar passes these filters.</source>
        <translation>没有符合筛选条件的 CVar。</translation>
    </message>
</context>
<context>
    <name>fl::CachePane</name>
    <message>
        <source>Drops by cause</source>
        <translation>按原因统计的丢弃</translation>
    </message>
    <message>
        <source>Drops by primitive</source>
        <translation>按图元统计的丢弃</translation>
    </message>
    <message>
        <source>No cached command was dropped.</source>
        <translation>没有缓存的命令被丢弃。</translation>
    </message>
    <message>
        <source>Changing a primitive&apos;s mesh, material or visibility drops its commands. To see thrash, set fl.Cache.InvalidateOnMove to 1.</source>
        <translation>更改图元的网格体、材质或可见性会丢弃其命令。要观察缓存抖动，请把 fl.Cache.InvalidateOnMove 设为 1。</translation>
    </message>
    <message>
        <source>Lately</source>
        <translation>近期</translation>
    </message>
    <message>
        <source>In the recent frames, up to this one.</source>
        <translation>截至此帧的最近若干帧内。</translation>
    </message>
    <message>
        <source>Dropped because</source>
        <translation>丢弃原因</translation>
    </message>
    <message>
        <source>This frame</source>
        <translation>此帧</translation>
    </message>
</context>
<context>
    <name>fl::CallTreeTable</name>
    <message>
        <source>Timer</source>
        <translation>计时器</translation>
    </message>
    <message>
        <source>%1 (wait)</source>
        <translation>%1（等待）</translation>
    </message>
    <message>
        <source>Calls</source>
        <translation>调用次数</translation>
    </message>
    <message>
        <source>Those that began in what is summed.</source>
        <translation>在所统计范围内开始的调用。</translation>
    </message>
    <message>
        <source>More work, ms</source>
        <translation>增加的工作，ms</translation>
    </message>
    <message>
        <source>The difference without the waits inside it. The tree is in this order.</source>
        <translation>不含其内部等待的差值。树按此排序。</translation>
    </message>
    <message>
        <source>In itself, ms</source>
        <translation>自身，ms</translation>
    </message>
    <message>
        <source>The difference without the timers inside it.</source>
        <translation>不含其内部计时器的差值。</translation>
    </message>
    <message>
        <source>Before, ms</source>
        <translation>之前（ms）</translation>
    </message>
    <message>
        <source>With all that is inside it.</source>
        <translation>包含其内部的一切。</translation>
    </message>
    <message>
        <source>After, ms</source>
        <translation>之后（ms）</translation>
    </message>
    <message>
        <source>Inclusive, ms</source>
        <translation>包含时间，ms</translation>
    </message>
    <message>
        <source>Work, ms</source>
        <translation>工作，ms</translation>
    </message>
    <message>
        <source>The same without the waits.</source>
        <translation>同上，但不含等待。</translation>
    </message>
    <message>
        <source>Exclusive, ms</source>
        <translation>独占时间，ms</translation>
    </message>
    <message>
        <source>Without the timers inside it.</source>
        <translation>不含其内部的计时器。</translation>
    </message>
    <message>
        <source>Open the &amp;heaviest path</source>
        <translation>展开最重的路径(&amp;H)</translation>
    </message>
</context>
<context>
    <name>fl::CallTreeView</name>
    <message>
        <source>This file has totals, which do not say what ran inside what. Statistics lists them.</source>
        <translation>此文件只有总计，无法说明调用的嵌套关系。“统计”中列出了它们。</translation>
    </message>
    <message>
        <source>No work here.</source>
        <translation>此处没有工作。</translation>
    </message>
    <message>
        <source>Call tree</source>
        <translation>调用树</translation>
    </message>
    <message>
        <source>Callees</source>
        <translation>被调用者</translation>
    </message>
    <message>
        <source>Callers, with the timer&apos;s time under each</source>
        <translation>调用者，以及该计时器在各调用者下的时间</translation>
    </message>
    <message>
        <source>Direction</source>
        <translation>方向</translation>
    </message>
    <message>
        <source>From the top</source>
        <translation>自顶向下</translation>
    </message>
    <message>
        <source>From the bottom</source>
        <translation>自底向上</translation>
    </message>
    <message>
        <source>Callers and callees</source>
        <translation>调用者与被调用者</translation>
    </message>
    <message>
        <source>By thread</source>
        <translation>按线程</translation>
    </message>
    <message>
        <source>Otherwise all threads&apos; calls are merged.</source>
        <translation>否则合并所有线程的调用。</translation>
    </message>
    <message>
        <source>Idle time</source>
        <translation>空闲时间</translation>
    </message>
    <message>
        <source>Also the waits that are outside all timers, and FrameLens&apos;s own time.</source>
        <translation>同时显示所有计时器之外的等待，以及 FrameLens 自身的时间。</translation>
    </message>
    <message>
        <source>Choose a span in the timeline, or a timer in any table.</source>
        <translation>请在时间线中选择一个区间，或在任一表格中选择一个计时器。</translation>
    </message>
    <message>
        <source>%1 did not run here.</source>
        <translation>%1 没有在此运行。</translation>
    </message>
</context>
<context>
    <name>fl::ChangeForm</name>
    <message>
        <source>First frame</source>
        <translation>起始帧</translation>
    </message>
    <message>
        <source>Last frame</source>
        <translation>结束帧</translation>
    </message>
    <message>
        <source>For example r.AllowOcclusionQueries=0, r.ForceLOD=2</source>
        <translation>例如 r.AllowOcclusionQueries=0, r.ForceLOD=2</translation>
    </message>
    <message>
        <source>For example workers, or r.ViewDistanceScale=0.5,1,2</source>
        <translation>例如 workers，或 r.ViewDistanceScale=0.5,1,2</translation>
    </message>
    <message>
        <source>The kind of change</source>
        <translation>更改的类型</translation>
    </message>
    <message>
        <source>these CVars</source>
        <translation>这些 CVar</translation>
    </message>
    <message>
        <source>a sweep over</source>
        <translation>参数扫描</translation>
    </message>
    <message>
        <source>my last edit</source>
        <translation>我的上次编辑</translation>
    </message>
    <message>
        <source>this branch</source>
        <translation>此分支</translation>
    </message>
    <message>
        <source>a finding&apos;s fix</source>
        <translation>诊断的修复</translation>
    </message>
    <message>
        <source>CVars to change</source>
        <translation>要更改的 CVar</translation>
    </message>
    <message>
        <source>What to sweep over</source>
        <translation>要扫描的参数</translation>
    </message>
    <message>
        <source>Frames</source>
        <translation>帧</translation>
    </message>
    <message>
        <source>to</source>
        <translation>至</translation>
    </message>
    <message>
        <source>with</source>
        <translation>采用</translation>
    </message>
    <message>
        <source>Shift and a drag in the frame strip chooses frames too. They need not have run yet.</source>
        <translation>也可以按住 Shift 在帧条中拖动来选择帧。可以选择尚未运行的帧。</translation>
    </message>
    <message>
        <source>all my edits</source>
        <translation>我的全部编辑</translation>
    </message>
</context>
<context>
    <name>fl::ClipTimeline</name>
    <message>
        <source>The clip&apos;s timeline</source>
        <translation>动画序列的时间轴</translation>
    </message>
    <message>
        <source>%L1 of %L2 s</source>
        <translation>%L1 / %L2 s</translation>
    </message>
    <message>
        <source>The scene has no clips. Import a character first.</source>
        <translation>场景中没有动画序列。请先导入一个角色。</translation>
    </message>
    <message>
        <source>Drag to scrub. A double click on a lane adds to it, and a right click has the rest.</source>
        <translation>拖动可预览各时刻。双击轨道可添加内容，其余操作在右键菜单中。</translation>
    </message>
</context>
<context>
    <name>fl::ClipsView</name>
    <message>
        <source>Search clips</source>
        <translation>搜索动画序列</translation>
    </message>
    <message>
        <source>Clips</source>
        <translation>动画序列</translation>
    </message>
    <message>
        <source>▶ Play</source>
        <translation>▶ 播放</translation>
    </message>
    <message>
        <source>Plays the preview. The scene is left as it is.</source>
        <translation>播放预览，不影响场景。</translation>
    </message>
    <message>
        <source>Add ▾</source>
        <translation>添加 ▾</translation>
    </message>
    <message>
        <source>Add a &amp;notify here</source>
        <translation>在此添加通知(&amp;N)</translation>
    </message>
    <message>
        <source>Add a &amp;sync marker here</source>
        <translation>在此添加同步标记(&amp;S)</translation>
    </message>
    <message>
        <source>Add a s&amp;ection here</source>
        <translation>在此添加分段(&amp;E)</translation>
    </message>
    <message>
        <source>Add a &amp;key here</source>
        <translation>在此添加关键帧(&amp;K)</translation>
    </message>
    <message>
        <source>Add a &amp;curve</source>
        <translation>添加曲线(&amp;C)</translation>
    </message>
    <message>
        <source>Make a &amp;montage of this clip</source>
        <translation>用此动画序列创建蒙太奇(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Remove what is chosen</source>
        <translation>移除所选(&amp;R)</translation>
    </message>
</context>
<context>
    <name>fl::ClustersPane</name>
    <message>
        <source>Clusters by level</source>
        <translation>各层级的簇</translation>
    </message>
    <message>
        <source>Colour the visibility buffer by</source>
        <translation>可见性缓冲的着色依据</translation>
    </message>
    <message>
        <source>Triangle</source>
        <translation>三角形</translation>
    </message>
    <message>
        <source>Instance</source>
        <translation>实例</translation>
    </message>
    <message>
        <source>Depth</source>
        <translation>深度</translation>
    </message>
    <message>
        <source>Visibility buffer, by</source>
        <translation>可见性缓冲，着色依据</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>层级</translation>
    </message>
    <message>
        <source>Level 0 is the mesh&apos;s own triangles, and each later one has half as many.</source>
        <translation>层级 0 是网格体自身的三角形，之后每级的数量减半。</translation>
    </message>
    <message>
        <source>Outside</source>
        <translation>视锥体外</translation>
    </message>
    <message>
        <source>Occluded</source>
        <translation>被遮挡</translation>
    </message>
    <message>
        <source>Main pass</source>
        <translation>主 Pass</translation>
    </message>
    <message>
        <source>Post pass</source>
        <translation>后置 Pass</translation>
    </message>
    <message>
        <source>Hardware</source>
        <translation>硬件</translation>
    </message>
    <message>
        <source>Drawn clusters that are marked for the hardware rasteriser.</source>
        <translation>已绘制的簇中，标为使用硬件光栅化器的数量。</translation>
    </message>
    <message>
        <source>Triangles</source>
        <translation>三角形</translation>
    </message>
    <message>
        <source>In the clusters that are drawn.</source>
        <translation>已绘制的簇中的三角形数。</translation>
    </message>
    <message>
        <source>No mesh is drawn as clusters. Choose an opaque one in Assets and press Virtualise, or open demo:clusters.</source>
        <translation>没有以簇方式绘制的网格体。请在“资产”中选择一个不透明网格体并点击“虚拟化”，或打开 demo:clusters。</translation>
    </message>
    <message>
        <source>r.Nanite is 0, so virtualised meshes draw their ordinary LODs.</source>
        <translation>r.Nanite 为 0，因此虚拟化网格体绘制其普通 LOD。</translation>
    </message>
    <message>
        <source>Click a pixel to name its instance, cluster and triangle. Why? then explains that cluster.</source>
        <translation>点击像素可查看其实例、簇和三角形。随后“为什么？”会解释该簇。</translation>
    </message>
    <message>
        <source>Drawing the visibility buffer</source>
        <translation>正在绘制可见性缓冲</translation>
    </message>
    <message>
        <source>Ordinary occluder</source>
        <translation>普通遮挡体</translation>
    </message>
    <message>
        <source>It hides clusters, but has no ids.</source>
        <translation>它会遮挡簇，但没有 ID。</translation>
    </message>
    <message>
        <source>Each colour is one cluster, and each shade one triangle</source>
        <translation>每种颜色是一个簇，每种深浅是一个三角形</translation>
    </message>
    <message>
        <source>Each colour is one instance</source>
        <translation>每种颜色是一个实例</translation>
    </message>
    <message>
        <source>Lighter is nearer</source>
        <translation>越亮越近</translation>
    </message>
</context>
<context>
    <name>fl::CollectionPane</name>
    <message>
        <source>Primitive</source>
        <translation>图元</translation>
    </message>
    <message>
        <source>Click one to select it.</source>
        <translation>点击可选中。</translation>
    </message>
    <message>
        <source>The scene has no active camera, so nothing is collected.</source>
        <translation>场景中没有活动的相机，因此不收集任何内容。</translation>
    </message>
    <message>
        <source>This frame has yet to run its %1 phase. F11 steps a phase.</source>
        <translation>此帧尚未运行 %1 阶段。按 F11 步进一个阶段。</translation>
    </message>
</context>
<context>
    <name>fl::CollectionView</name>
    <message>
        <source>Funnel</source>
        <translation>漏斗</translation>
    </message>
    <message>
        <source>Batches</source>
        <translation>批次</translation>
    </message>
    <message>
        <source>Draws</source>
        <translation>绘制调用</translation>
    </message>
    <message>
        <source>Bitmaps</source>
        <translation>位图</translation>
    </message>
    <message>
        <source>Cache</source>
        <translation>缓存</translation>
    </message>
    <message>
        <source>Dynamic path</source>
        <translation>动态路径</translation>
    </message>
    <message>
        <source>Occlusion</source>
        <translation>遮挡</translation>
    </message>
    <message>
        <source>Clusters</source>
        <translation>簇</translation>
    </message>
</context>
<context>
    <name>fl::CommandPalette</name>
    <message>
        <source>Find a command</source>
        <translation>查找命令</translation>
    </message>
    <message>
        <source>Type words of a command; Enter runs it</source>
        <translation>输入命令的关键词，按 Enter 执行</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>命令</translation>
    </message>
    <message>
        <source>Commands</source>
        <translation>命令</translation>
    </message>
</context>
<context>
    <name>fl::ComparisonPane</name>
    <message>
        <source>Times</source>
        <translation>耗时</translation>
    </message>
    <message>
        <source>Counters</source>
        <translation>计数器</translation>
    </message>
    <message>
        <source>Verdicts</source>
        <translation>判定</translation>
    </message>
    <message>
        <source>Every counter is the same in both runs.</source>
        <translation>两次运行的所有计数器都相同。</translation>
    </message>
    <message>
        <source>No primitive&apos;s verdict is known to have changed.</source>
        <translation>未发现判定有变化的图元。</translation>
    </message>
    <message>
        <source>Timelines</source>
        <translation>时间轴</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Among</source>
        <translation>类别</translation>
    </message>
    <message>
        <source>Before, ms</source>
        <translation>之前（ms）</translation>
    </message>
    <message>
        <source>After, ms</source>
        <translation>之后（ms）</translation>
    </message>
    <message>
        <source>Difference</source>
        <translation>差值</translation>
    </message>
    <message>
        <source>Conclusion</source>
        <translation>结论</translation>
    </message>
    <message>
        <source>Summed over the frames. It is exact.</source>
        <translation>各帧的总和，为精确值。</translation>
    </message>
    <message>
        <source>Counter</source>
        <translation>计数器</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>之前</translation>
    </message>
    <message>
        <source>After</source>
        <translation>之后</translation>
    </message>
    <message>
        <source>In an average frame</source>
        <translation>平均每帧</translation>
    </message>
    <message>
        <source>%1 → %2, but it depends on the threads&apos; timing</source>
        <translation>%1 → %2，但取决于线程的时序</translation>
    </message>
    <message>
        <source>%1 → %2</source>
        <translation>%1 → %2</translation>
    </message>
    <message>
        <source>Primitive</source>
        <translation>图元</translation>
    </message>
    <message>
        <source>The viewport outlines those whose verdicts differ in the cursor&apos;s frame.</source>
        <translation>视口会勾勒出在游标所在帧中判定不同的图元。</translation>
    </message>
    <message>
        <source>Frames</source>
        <translation>帧数</translation>
    </message>
    <message>
        <source>How many it differs in.</source>
        <translation>判定不同的帧数。</translation>
    </message>
    <message>
        <source>First</source>
        <translation>首帧</translation>
    </message>
    <message>
        <source>The first frame that it differs in.</source>
        <translation>判定不同的第一帧。</translation>
    </message>
    <message>
        <source>Before and after</source>
        <translation>之前与之后</translation>
    </message>
    <message>
        <source>In that frame.</source>
        <translation>在该帧中的判定。</translation>
    </message>
    <message>
        <source>Counters (%1)</source>
        <translation>计数器（%1）</translation>
    </message>
    <message>
        <source>Verdicts (%1)</source>
        <translation>判定（%1）</translation>
    </message>
    <message>
        <source>Milliseconds in a frame, over all threads, in the median round. Half of the rounds lie between the two in brackets.</source>
        <translation>居中那一轮中每帧的毫秒数，含所有线程。一半的轮次落在括号内两值之间。</translation>
    </message>
    <message>
        <source>After less before, in milliseconds, with its confidence interval.</source>
        <translation>之后减去之前，单位为毫秒，附置信区间。</translation>
    </message>
    <message>
        <source>A difference is measurable if its interval leaves out 0. It matters if it is also at least 1% of the frame.</source>
        <translation>区间不含 0 的差值是可测的。若它还至少占一帧的 1%，就值得关注。</translation>
    </message>
    <message>
        <source>What the comparison comes to</source>
        <translation>比较的结论</translation>
    </message>
</context>
<context>
    <name>fl::ComponentActions</name>
    <message>
        <source>Mark</source>
        <translation>标记</translation>
    </message>
    <message>
        <source>Render state</source>
        <translation>渲染状态</translation>
    </message>
    <message>
        <source>Transform</source>
        <translation>变换</translation>
    </message>
    <message>
        <source>Dynamic data</source>
        <translation>动态数据</translation>
    </message>
    <message>
        <source>Force game thread</source>
        <translation>强制游戏线程</translation>
    </message>
    <message>
        <source>Asks for a slot in the game-thread list. One in the parallel list becomes a hole.</source>
        <translation>请求游戏线程列表中的槽位。并行列表中原有的槽位会变成空洞。</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>清除</translation>
    </message>
    <message>
        <source>Takes it off its list, leaving a hole. Its dirty flags stay.</source>
        <translation>将它移出所在列表，留下一个空洞。其脏标记会保留。</translation>
    </message>
    <message>
        <source>More ▾</source>
        <translation>更多 ▾</translation>
    </message>
    <message>
        <source>Unregister, destroy, hide, swap the mesh or material, flush now</source>
        <translation>取消注册、销毁、隐藏、更换网格体或材质、立即刷新</translation>
    </message>
    <message>
        <source>Break ▾</source>
        <translation>中断 ▾</translation>
    </message>
    <message>
        <source>Breakpoints on this component</source>
        <translation>此组件上的断点</translation>
    </message>
    <message>
        <source>Metres along the world&apos;s X, Y and Z</source>
        <translation>沿世界 X、Y、Z 轴移动的米数</translation>
    </message>
    <message>
        <source>Move (cm)</source>
        <translation>移动量（cm）</translation>
    </message>
    <message>
        <source>Move by</source>
        <translation>移动量</translation>
    </message>
    <message>
        <source>Move ▾</source>
        <translation>移动 ▾</translation>
    </message>
    <message>
        <source>SetActorLocation, as game code calls it. It is not an edit, and cannot be undone.</source>
        <translation>像游戏代码那样调用 SetActorLocation。这不是编辑，无法撤销。</translation>
    </message>
    <message>
        <source>With a sweep</source>
        <translation>带扫掠</translation>
    </message>
    <message>
        <source>It stops at the first collision shape in its way.</source>
        <translation>它会停在途中遇到的第一个碰撞形状处。</translation>
    </message>
    <message>
        <source>Its collision property is none, so it will just move.</source>
        <translation>其 collision 属性为 none，因此只会直接移动。</translation>
    </message>
    <message>
        <source>Without a sweep</source>
        <translation>不带扫掠</translation>
    </message>
    <message>
        <source>It passes through everything. Animation and wheels read the move as speed.</source>
        <translation>它会穿过一切。动画和车轮会把这次移动计为速度。</translation>
    </message>
    <message>
        <source>As a teleport</source>
        <translation>作为传送</translation>
    </message>
    <message>
        <source>It passes through everything, and gets no speed from the move.</source>
        <translation>它会穿过一切，且不会因这次移动获得速度。</translation>
    </message>
    <message>
        <source>With 4 sweeps in one scoped move</source>
        <translation>在一次作用域移动中扫掠 4 次</translation>
    </message>
    <message>
        <source>Four sweeps, which propagate to children and mark once, at the scope&apos;s end.</source>
        <translation>扫掠四次，只在作用域结束时向子级传播并标记一次。</translation>
    </message>
    <message>
        <source>Hide</source>
        <translation>隐藏</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>显示</translation>
    </message>
    <message>
        <source>Swap mesh</source>
        <translation>更换网格体</translation>
    </message>
    <message>
        <source>Swap material</source>
        <translation>更换材质</translation>
    </message>
    <message>
        <source>Unregister</source>
        <translation>取消注册</translation>
    </message>
    <message>
        <source>Clears its mark, and removes its proxy by a command.</source>
        <translation>清除其标记，并通过一条命令移除其代理。</translation>
    </message>
    <message>
        <source>Register</source>
        <translation>注册</translation>
    </message>
    <message>
        <source>Creates its render state, and calls AddPrimitive at once.</source>
        <translation>创建其渲染状态，并立即调用 AddPrimitive。</translation>
    </message>
    <message>
        <source>Destroy</source>
        <translation>销毁</translation>
    </message>
    <message>
        <source>Unregisters it, and frees it at the frame&apos;s end. Only opening the scene again brings it back.</source>
        <translation>取消其注册，并在帧末释放它。只有重新打开场景才能找回。</translation>
    </message>
    <message>
        <source>Mark from a worker</source>
        <translation>从工作线程标记</translation>
    </message>
    <message>
        <source>A mistake, which the engine refuses as a violation.</source>
        <translation>这是错误用法，引擎会视为违规而拒绝。</translation>
    </message>
    <message>
        <source>Flush now</source>
        <translation>立即刷新</translation>
    </message>
    <message>
        <source>Sends all end-of-frame updates before the frame&apos;s end, as a scene capture does.</source>
        <translation>在帧结束前就发送所有帧末更新，如同场景捕获那样。</translation>
    </message>
</context>
<context>
    <name>fl::ComponentTable</name>
    <message>
        <source>All components</source>
        <translation>所有组件</translation>
    </message>
    <message>
        <source>Filter by name</source>
        <translation>按名称筛选</translation>
    </message>
    <message>
        <source>Filter by state</source>
        <translation>按状态筛选</translation>
    </message>
    <message>
        <source>Any state</source>
        <translation>任意状态</translation>
    </message>
    <message>
        <source>On either list</source>
        <translation>在任一列表中</translation>
    </message>
    <message>
        <source>On the parallel list</source>
        <translation>在并行列表中</translation>
    </message>
    <message>
        <source>On the game-thread list</source>
        <translation>在游戏线程列表中</translation>
    </message>
    <message>
        <source>Unmarked</source>
        <translation>Unmarked</translation>
    </message>
    <message>
        <source>With a dirty flag</source>
        <translation>带脏标记</translation>
    </message>
    <message>
        <source>In the last flush</source>
        <translation>在上次刷新中</translation>
    </message>
    <message>
        <source>Re-created in the last flush</source>
        <translation>在上次刷新中重建</translation>
    </message>
    <message>
        <source>With merged requests</source>
        <translation>有合并的请求</translation>
    </message>
    <message>
        <source>Not registered</source>
        <translation>未注册</translation>
    </message>
    <message>
        <source>Filter by type</source>
        <translation>按类型筛选</translation>
    </message>
    <message>
        <source>No component passes these filters at the cursor. Both lists are empty between frames: step by phase (F11) to see them fill.</source>
        <translation>游标处没有符合筛选条件的组件。两帧之间两个列表都是空的：按阶段步进（F11）可看到它们逐渐填充。</translation>
    </message>
    <message>
        <source>Any type</source>
        <translation>任意类型</translation>
    </message>
    <message>
        <source>Component</source>
        <translation>组件</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>类型</translation>
    </message>
    <message>
        <source>State</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>Slot</source>
        <translation>槽位</translation>
    </message>
    <message>
        <source>Its index in the list that its state names.</source>
        <translation>它在其状态所指列表中的索引。</translation>
    </message>
    <message>
        <source>Dirty</source>
        <translation>脏标记</translation>
    </message>
    <message>
        <source>Requests</source>
        <translation>请求数</translation>
    </message>
    <message>
        <source>How many share its entry, or shared it at the last flush.</source>
        <translation>共用其条目的请求数，或上次刷新时共用的请求数。</translation>
    </message>
    <message>
        <source>Asked by</source>
        <translation>请求方</translation>
    </message>
    <message>
        <source>Who made the request that gave it the entry.</source>
        <translation>使它获得该条目的请求由谁发出。</translation>
    </message>
    <message>
        <source>The last flush</source>
        <translation>上次刷新</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 / %2</translation>
    </message>
</context>
<context>
    <name>fl::ComponentsView</name>
    <message>
        <source>Done: worker</source>
        <translation>完成：工作线程</translation>
    </message>
    <message>
        <source>Done: GT</source>
        <translation>完成：游戏线程</translation>
    </message>
    <message>
        <source>✓ Invariant holds</source>
        <translation>✓ 不变式成立</translation>
    </message>
    <message>
        <source>✗ Invariant broken: %1</source>
        <translation>✗ 不变式被破坏：%1</translation>
    </message>
    <message>
        <source>An Unmarked component has no index and is in neither list. Any other names a slot, and that slot holds it.</source>
        <translation>Unmarked 的组件没有索引，也不在任何列表中。其他组件都指向一个槽位，且该槽位中存放的正是它。</translation>
    </message>
    <message>
        <source>Checked at the cursor for %1 components, of which %2 have a slot.</source>
        <translation>已在游标处检查 %1 个组件，其中 %2 个有槽位。</translation>
    </message>
    <message>
        <source>No mark has changed yet.</source>
        <translation>还没有标记发生变化。</translation>
    </message>
    <message>
        <source>Frame %1 flushed %2 times.</source>
        <translation>第 %1 帧刷新了 %2 次。</translation>
    </message>
    <message>
        <source>The game thread helps with the parallel list, and this time had done it all before a worker woke.</source>
        <translation>游戏线程也会协助处理并行列表，这次在工作线程唤醒之前就已全部完成。</translation>
    </message>
    <message>
        <source>Marked again</source>
        <translation>再次标记</translation>
    </message>
    <message>
        <source>A folded corner: further marks were merged into this slot.</source>
        <translation>折角：后续的标记已合并到此槽位。</translation>
    </message>
    <message>
        <source>Violation, which the engine caught before it could break the lists: %1</source>
        <translation>违规，引擎在其破坏列表之前已将其拦下：%1</translation>
    </message>
    <message>
        <source>%1 violations, which the engine caught before they could break the lists. The latest: %2</source>
        <translation>%1 次违规，引擎在其破坏列表之前均已拦下。最近一次：%2</translation>
    </message>
</context>
<context>
    <name>fl::ConsoleView</name>
    <message>
        <source>Console output</source>
        <translation>控制台输出</translation>
    </message>
    <message>
        <source>NAME prints a CVar, NAME VALUE sets it, and NAME ? explains it. Try stat unit, or help.</source>
        <translation>输入“名称”可显示 CVar，“名称 值”可设置它，“名称 ?”可查看说明。试试 stat unit 或 help。</translation>
    </message>
    <message>
        <source>Completions</source>
        <translation>补全</translation>
    </message>
    <message>
        <source>Console</source>
        <translation>控制台</translation>
    </message>
    <message>
        <source>Tab completes; Up and Down recall</source>
        <translation>Tab 补全；上下方向键翻阅历史</translation>
    </message>
    <message>
        <source>%1, at the cursor</source>
        <translation>%1（游标处）</translation>
    </message>
    <message>
        <source>It had that value already, and is now held by Console.</source>
        <translation>它原本就是该值，现在由 Console 持有。</translation>
    </message>
    <message>
        <source>Unfrozen: culling follows the camera again.</source>
        <translation>已解冻：剔除重新跟随相机。</translation>
    </message>
    <message>
        <source>Frozen: culling holds its view while the camera moves. Type it again to let go.</source>
        <translation>已冻结：相机移动时，剔除所用的视图保持不变。再次输入可解除。</translation>
    </message>
    <message>
        <source>Frame %1: %2</source>
        <translation>第 %1 帧：%2</translation>
    </message>
    <message>
        <source>NAME prints a CVar, NAME VALUE sets it, and NAME ? explains it.
FreezeRendering holds the view that is culled for, or lets it go.
stat unit, SceneRendering, InitViews, Anim, TaskGraph, Component or Nanite shows or hides figures over the viewport; stat none hides all.</source>
        <translation>NAME 打印 CVar，NAME VALUE 设置它，NAME ? 解释它。
FreezeRendering 冻结或释放用于剔除的视图。
stat unit、SceneRendering、InitViews、Anim、TaskGraph、Component 或 Nanite 在视口上显示或隐藏数据；stat none 全部隐藏。</translation>
    </message>
</context>
<context>
    <name>fl::CostsButton</name>
    <message>
        <source>The device that times are estimated for</source>
        <translation>估算时间所针对的设备</translation>
    </message>
    <message>
        <source>From my own &amp;trace…</source>
        <translation>从我自己的跟踪文件(&amp;T)…</translation>
    </message>
    <message>
        <source>Derive costs from a trace or from timer statistics</source>
        <translation>从跟踪文件或计时器统计推算开销</translation>
    </message>
    <message>
        <source>Traces (%1);;All files (*)</source>
        <translation>追踪文件 (%1);;所有文件 (*)</translation>
    </message>
    <message>
        <source>&amp;Show these costs</source>
        <translation>显示这些开销(&amp;S)</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Deriving costs</source>
        <translation>正在推算开销</translation>
    </message>
    <message>
        <source>Times are estimated for %1.</source>
        <translation>时间按 %1 估算。</translation>
    </message>
    <message>
        <source>Costs: %1</source>
        <translation>开销：%1</translation>
    </message>
</context>
<context>
    <name>fl::CriticalPathView</name>
    <message>
        <source>Work and waiting by thread</source>
        <translation>各线程的工作与等待</translation>
    </message>
    <message>
        <source>%1, the thread&apos;s own code</source>
        <translation>%1，线程自身的代码</translation>
    </message>
    <message>
        <source>Critical path</source>
        <translation>关键路径</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>步骤</translation>
    </message>
    <message>
        <source>A task that waits part-way has a step before the wait and one after.</source>
        <translation>中途等待的任务在等待前后各有一个步骤。</translation>
    </message>
    <message>
        <source>Thread</source>
        <translation>线程</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>开始</translation>
    </message>
    <message>
        <source>From the start of the path.</source>
        <translation>从路径起点算起。</translation>
    </message>
    <message>
        <source>Prerequisites</source>
        <translation>等待前置任务</translation>
    </message>
    <message>
        <source>Waiting for prerequisites, or held. This overlaps the steps before it, so it adds nothing to the path&apos;s length.</source>
        <translation>等待前置任务，或被挂起。这段时间与之前的步骤重叠，因此不增加路径的长度。</translation>
    </message>
    <message>
        <source>For a thread</source>
        <translation>等待线程</translation>
    </message>
    <message>
        <source>Ready to go on, but in a queue, or waiting for its thread to wake.</source>
        <translation>已可继续，但还在队列中，或在等待其线程唤醒。</translation>
    </message>
    <message>
        <source>Running</source>
        <translation>运行</translation>
    </message>
    <message>
        <source>No phase of this frame has run yet.</source>
        <translation>此帧还没有运行任何阶段。</translation>
    </message>
    <message>
        <source>Of the frame</source>
        <translation>整帧</translation>
    </message>
    <message>
        <source>limits the frame</source>
        <translation>此帧的瓶颈</translation>
    </message>
    <message>
        <source>work %1</source>
        <translation>工作 %1</translation>
    </message>
    <message>
        <source>waiting for tasks %1</source>
        <translation>等待任务 %1</translation>
    </message>
    <message>
        <source>waiting for rendering %1</source>
        <translation>等待渲染 %1</translation>
    </message>
    <message>
        <source>waiting for its next frame %1</source>
        <translation>等待下一帧 %1</translation>
    </message>
    <message>
        <source>To %1</source>
        <translation>截至 %1</translation>
    </message>
    <message>
        <source>Frame %1</source>
        <translation>第 %1 帧</translation>
    </message>
    <message>
        <source>Through all that the limiting thread did for the frame.</source>
        <translation>经过瓶颈线程为该帧所做的全部工作。</translation>
    </message>
    <message>
        <source>%1: %2, of which %3 waiting for a thread</source>
        <translation>%1：%2，其中等待线程 %3</translation>
    </message>
    <message>
        <source>Not counted</source>
        <translation>未计入</translation>
    </message>
    <message>
        <source>FrameLens&apos;s own bookkeeping, and time off the processor.</source>
        <translation>FrameLens 自身的记录开销，以及未获得处理器的时间。</translation>
    </message>
    <message>
        <source>Select a task or a span in the timeline first. The key P there does the same.</source>
        <translation>请先在时间线中选择任务或区间。在那里按 P 键效果相同。</translation>
    </message>
    <message>
        <source>This file has no flows or tasks, so it does not say what waited for what.</source>
        <translation>此文件没有流或任务，因此无法说明谁在等待谁。</translation>
    </message>
    <message>
        <source>No work here.</source>
        <translation>此处没有工作。</translation>
    </message>
    <message>
        <source>The chain that the file&apos;s flows give: %1 running, in %2.</source>
        <translation>由文件中的流得出的链：历时 %2，其中运行 %1。</translation>
    </message>
    <message>
        <source>Up to the selected task</source>
        <translation>截至所选任务</translation>
    </message>
    <message>
        <source>Up to the selected span</source>
        <translation>截至所选区间</translation>
    </message>
</context>
<context>
    <name>fl::DefinitionsView</name>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>Ne&amp;w in the scene</source>
        <translation>在场景中新建(&amp;W)</translation>
    </message>
    <message>
        <source>New</source>
        <translation>新建</translation>
    </message>
    <message>
        <source>Kind of definition</source>
        <translation>定义的类型</translation>
    </message>
    <message>
        <source>Definitions</source>
        <translation>定义</translation>
    </message>
    <message>
        <source>The scene has none of these. New adds one.</source>
        <translation>场景中没有此类定义。点击“新建”可添加一个。</translation>
    </message>
    <message>
        <source>Edit %1</source>
        <translation>编辑 %1</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>移除 %1</translation>
    </message>
    <message>
        <source>It is still in use. Without it: %1</source>
        <translation>它仍在使用中。若将其移除：%1</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>复制</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>搜索</translation>
    </message>
    <message>
        <source>Add to %1</source>
        <translation>添加到%1</translation>
    </message>
</context>
<context>
    <name>fl::DependencyGraph</name>
    <message>
        <source>Dependencies</source>
        <translation>依赖关系</translation>
    </message>
    <message>
        <source>cancelled</source>
        <translation>已取消</translation>
    </message>
    <message>
        <source>running</source>
        <translation>运行中</translation>
    </message>
    <message>
        <source>not started</source>
        <translation>未开始</translation>
    </message>
    <message>
        <source>%1 · %2</source>
        <translation>%1 · %2</translation>
    </message>
    <message>
        <source>%1 more…</source>
        <translation>还有 %1 个…</translation>
    </message>
    <message>
        <source>%1
Click to select it.</source>
        <translation>%1
点击以选中。</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>and %1 others</source>
        <translation>以及其他 %1 个</translation>
    </message>
    <message>
        <source>prerequisite</source>
        <translation>前置任务</translation>
    </message>
    <message>
        <source>subsequent</source>
        <translation>后续任务</translation>
    </message>
    <message>
        <source>parent</source>
        <translation>父任务</translation>
    </message>
    <message>
        <source>nested</source>
        <translation>嵌套</translation>
    </message>
</context>
<context>
    <name>fl::DepthOverlay</name>
    <message>
        <source>Depth buffer</source>
        <translation>深度缓冲</translation>
    </message>
    <message>
        <source>No depth buffer: r.AllowOcclusionQueries is 0.</source>
        <translation>没有深度缓冲：r.AllowOcclusionQueries 为 0。</translation>
    </message>
    <message>
        <source>No occlusion result has arrived yet.</source>
        <translation>尚未收到遮挡结果。</translation>
    </message>
    <message>
        <source>%1×%2  ·  occluders: %3  ·  frames old: %4  ·  nearer is brighter</source>
        <translation>%1×%2  ·  遮挡体：%3  ·  滞后帧数：%4  ·  越近越亮</translation>
    </message>
    <message>
        <source>The GPU&apos;s stand-in draws this. Outlines are the bounds that it hid, and in yellow the selection&apos;s.</source>
        <translation>这由 GPU 替身绘制。轮廓是被它隐藏的包围盒，黄色的是所选对象的。</translation>
    </message>
</context>
<context>
    <name>fl::DetailNotice</name>
    <message>
        <source>Record them from now on</source>
        <translation>从现在起记录这些内容</translation>
    </message>
</context>
<context>
    <name>fl::DifferencesView</name>
    <message>
        <source>Scenes, captures and models (%1)</source>
        <translation>场景、捕获和模型 (%1)</translation>
    </message>
    <message>
        <source>Traces (%1);;All files (*)</source>
        <translation>追踪文件 (%1);;所有文件 (*)</translation>
    </message>
    <message>
        <source>Compare with</source>
        <translation>比较对象</translation>
    </message>
    <message>
        <source>By thread</source>
        <translation>按线程</translation>
    </message>
    <message>
        <source>Tree of differences</source>
        <translation>差异树</translation>
    </message>
    <message>
        <source>Differences by timer</source>
        <translation>按计时器的差异</translation>
    </message>
    <message>
        <source>What it is compared with</source>
        <translation>比较的对象</translation>
    </message>
    <message>
        <source>Against usual frames</source>
        <translation>对比普通帧</translation>
    </message>
    <message>
        <source>Against the kept selection</source>
        <translation>对比保留的选区</translation>
    </message>
    <message>
        <source>Two whole runs</source>
        <translation>两次完整运行</translation>
    </message>
    <message>
        <source>How it is shown</source>
        <translation>显示方式</translation>
    </message>
    <message>
        <source>Tree</source>
        <translation>树</translation>
    </message>
    <message>
        <source>Flame graph</source>
        <translation>火焰图</translation>
    </message>
    <message>
        <source>Timers</source>
        <translation>计时器</translation>
    </message>
    <message>
        <source>Keep the selection</source>
        <translation>保留选区</translation>
    </message>
    <message>
        <source>Whatever you select next is compared with this frame, these frames or this range.</source>
        <translation>接下来选择的内容将与此帧、这些帧或此范围比较。</translation>
    </message>
    <message>
        <source>Compare with…</source>
        <translation>与…比较</translation>
    </message>
    <message>
        <source>Before, ms</source>
        <translation>之前（ms）</translation>
    </message>
    <message>
        <source>With all that is inside it.</source>
        <translation>包含其内部的一切。</translation>
    </message>
    <message>
        <source>After, ms</source>
        <translation>之后（ms）</translation>
    </message>
    <message>
        <source>In itself, ms</source>
        <translation>自身，ms</translation>
    </message>
    <message>
        <source>The difference without the timers inside it. The list is in this order, with the waits last.</source>
        <translation>不含其内部计时器的差值。列表按此排序，等待排在最后。</translation>
    </message>
    <message>
        <source>Calls</source>
        <translation>调用次数</translation>
    </message>
    <message>
        <source>A call, µs</source>
        <translation>每次调用，µs</translation>
    </message>
    <message>
        <source>Conclusion</source>
        <translation>结论</translation>
    </message>
    <message>
        <source>There are no other frames to compare with. Select less, keep a selection, or compare with another file.</source>
        <translation>没有其他帧可供比较。请缩小选区、保留一个选区，或与另一个文件比较。</translation>
    </message>
    <message>
        <source>Select a frame, frames or a range, and keep the selection. Then select another.</source>
        <translation>请选择一帧、多帧或一个范围并保留选区，然后再选择另一个。</translation>
    </message>
    <message>
        <source>Compare with another file, or run a what-if.</source>
        <translation>请与另一个文件比较，或运行一次假设分析。</translation>
    </message>
    <message>
        <source>Before: %1. After: %2.</source>
        <translation>之前：%1。之后：%2。</translation>
    </message>
</context>
<context>
    <name>fl::Document</name>
    <message>
        <source>%1 objects</source>
        <translation>%1 个对象</translation>
    </message>
    <message>
        <source>Move %1</source>
        <translation>移动 %1</translation>
    </message>
    <message>
        <source>Rotate %1</source>
        <translation>旋转 %1</translation>
    </message>
    <message>
        <source>Scale %1</source>
        <translation>缩放 %1</translation>
    </message>
    <message>
        <source>Set %1 of %2</source>
        <translation>设置 %2 的 %1</translation>
    </message>
    <message>
        <source>Reset %1 of %2</source>
        <translation>重置 %2 的 %1</translation>
    </message>
    <message>
        <source>Keep the CVars</source>
        <translation>保留 CVar</translation>
    </message>
</context>
<context>
    <name>fl::DrawFocus</name>
    <message>
        <source>Counting pixels</source>
        <translation>正在统计像素</translation>
    </message>
</context>
<context>
    <name>fl::DrawsPane</name>
    <message>
        <source>Draws</source>
        <translation>绘制调用</translation>
    </message>
    <message>
        <source>The chosen draw</source>
        <translation>所选绘制调用</translation>
    </message>
    <message>
        <source>Pass</source>
        <translation>Pass</translation>
    </message>
    <message>
        <source>Previous draw</source>
        <translation>上一个绘制调用</translation>
    </message>
    <message>
        <source>Next draw</source>
        <translation>下一个绘制调用</translation>
    </message>
    <message>
        <source>Draws shown</source>
        <translation>显示的绘制调用</translation>
    </message>
    <message>
        <source>Triangles</source>
        <translation>三角形</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>绘制调用</translation>
    </message>
    <message>
        <source>Its place in the pass.</source>
        <translation>它在 Pass 中的序号。</translation>
    </message>
    <message>
        <source>Mesh</source>
        <translation>网格体</translation>
    </message>
    <message>
        <source>LOD</source>
        <translation>LOD</translation>
    </message>
    <message>
        <source>Material</source>
        <translation>材质</translation>
    </message>
    <message>
        <source>Depth needs only the default material, unless the section is masked.</source>
        <translation>深度只需要默认材质，除非该分段是遮罩的。</translation>
    </message>
    <message>
        <source>Instances</source>
        <translation>实例</translation>
    </message>
    <message>
        <source>The commands that it merges, or the instances of an instanced primitive.</source>
        <translation>它合批的命令数，或实例化图元的实例数。</translation>
    </message>
    <message>
        <source>Not merged by</source>
        <translation>未合批原因</translation>
    </message>
    <message>
        <source>The first difference from the draw before it.</source>
        <translation>与前一个绘制调用的第一处差异。</translation>
    </message>
    <message>
        <source>pipeline</source>
        <translation>管线</translation>
    </message>
    <message>
        <source>factory</source>
        <translation>顶点工厂</translation>
    </message>
    <message>
        <source>material</source>
        <translation>材质</translation>
    </message>
    <message>
        <source>mesh</source>
        <translation>网格体</translation>
    </message>
    <message>
        <source>section</source>
        <translation>分段</translation>
    </message>
    <message>
        <source>distance, far first</source>
        <translation>距离，由远及近</translation>
    </message>
    <message>
        <source>distance</source>
        <translation>距离</translation>
    </message>
    <message>
        <source>Sort key</source>
        <translation>排序键</translation>
    </message>
    <message>
        <source>Draw %1.</source>
        <translation>绘制调用 %1。</translation>
    </message>
    <message>
        <source>This pass has no draws.</source>
        <translation>此 Pass 没有绘制调用。</translation>
    </message>
    <message>
        <source>%1 of %2 drawn</source>
        <translation>已绘制 %1 / %2</translation>
    </message>
    <message>
        <source>The whole picture</source>
        <translation>完整画面</translation>
    </message>
</context>
<context>
    <name>fl::DynamicPathPane</name>
    <message>
        <source>Proxies on the dynamic path</source>
        <translation>动态路径上的代理</translation>
    </message>
    <message>
        <source>No proxy took the dynamic path. Skinned meshes do, as do surfaces that are built on the CPU.</source>
        <translation>没有代理走动态路径。蒙皮网格体和在 CPU 上构建的表面会走这条路径。</translation>
    </message>
    <message>
        <source>Calls</source>
        <translation>调用次数</translation>
    </message>
    <message>
        <source>Of GetDynamicMeshElements: one for the view, and one for the light.</source>
        <translation>GetDynamicMeshElements 的调用次数：视图一次，光源一次。</translation>
    </message>
    <message>
        <source>Pool allocations</source>
        <translation>池分配</translation>
    </message>
    <message>
        <source>Batches that it took from the collector&apos;s pool, with AllocateMesh.</source>
        <translation>它通过 AllocateMesh 从收集器的池中取得的批次数。</translation>
    </message>
    <message>
        <source>Vertices built</source>
        <translation>构建的顶点</translation>
    </message>
    <message>
        <source>Those that it worked out on the CPU in this frame.</source>
        <translation>它本帧在 CPU 上算出的顶点数。</translation>
    </message>
    <message>
        <source>Heap allocations</source>
        <translation>堆分配</translation>
    </message>
    <message>
        <source>Calls of operator new while it was being asked. The pool makes some until it has grown to fit.</source>
        <translation>向它收集期间 operator new 的调用次数。池在增长到够用之前也会产生一些。</translation>
    </message>
</context>
<context>
    <name>fl::EditActions</name>
    <message>
        <source>&amp;Add</source>
        <translation>添加(&amp;A)</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>剪切(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>复制(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>粘贴(&amp;P)</translation>
    </message>
    <message>
        <source>D&amp;uplicate</source>
        <translation>创建副本(&amp;U)</translation>
    </message>
    <message>
        <source>Duplicate %1</source>
        <translation>创建 %1 的副本</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>删除(&amp;D)</translation>
    </message>
    <message>
        <source>Re&amp;name</source>
        <translation>重命名(&amp;N)</translation>
    </message>
    <message>
        <source>Attac&amp;h to the last selected</source>
        <translation>附加到最后选中的对象(&amp;H)</translation>
    </message>
    <message>
        <source>Select what is to be attached, and then, holding Ctrl, what it is to hang from.</source>
        <translation>先选中要附加的对象，再按住 Ctrl 选中要附加到的对象。</translation>
    </message>
    <message>
        <source>D&amp;etach</source>
        <translation>分离(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Scatter copies</source>
        <translation>散布副本(&amp;S)</translation>
    </message>
    <message>
        <source>Convert to &amp;instances</source>
        <translation>转换为实例(&amp;I)</translation>
    </message>
    <message>
        <source>Convert instances to act&amp;ors</source>
        <translation>将实例转换为 Actor(&amp;O)</translation>
    </message>
    <message>
        <source>Actor of a &amp;mesh</source>
        <translation>网格体 Actor(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Component on the selection</source>
        <translation>所选对象上的组件(&amp;C)</translation>
    </message>
    <message>
        <source>%1 actor</source>
        <translation>%1 Actor</translation>
    </message>
    <message>
        <source>%1 objects</source>
        <translation>%1 个对象</translation>
    </message>
    <message>
        <source>Add %1</source>
        <translation>添加 %1</translation>
    </message>
    <message>
        <source>Delete %1</source>
        <translation>删除 %1</translation>
    </message>
    <message>
        <source>Rename to %1</source>
        <translation>重命名为 %1</translation>
    </message>
    <message>
        <source>Attach %1</source>
        <translation>附加 %1</translation>
    </message>
    <message>
        <source>Detach %1</source>
        <translation>分离 %1</translation>
    </message>
    <message>
        <source>The clipboard has no actors to paste</source>
        <translation>剪贴板中没有可粘贴的 Actor</translation>
    </message>
    <message>
        <source>Pasting</source>
        <translation>正在粘贴</translation>
    </message>
    <message>
        <source>The clipboard</source>
        <translation>剪贴板</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>粘贴</translation>
    </message>
    <message>
        <source>Convert %1 to instances</source>
        <translation>将 %1 转换为实例</translation>
    </message>
    <message>
        <source>Convert %1 to actors</source>
        <translation>将 %1 转换为 Actor</translation>
    </message>
    <message>
        <source>Meshes: %1. Instanced primitives that now draw them: %2</source>
        <translation>网格体：%1。现在绘制它们的实例化图元：%2</translation>
    </message>
    <message>
        <source>Actors made: %1. Instanced primitives that they replace: %2</source>
        <translation>创建的 Actor：%1。被它们取代的实例化图元：%2</translation>
    </message>
    <message>
        <source>Scatter %1</source>
        <translation>散布 %1</translation>
    </message>
    <message>
        <source>Nothing was pasted, since the scene changed meanwhile. Paste again.</source>
        <translation>场景在此期间已改变，因此未粘贴任何内容。请重新粘贴。</translation>
    </message>
    <message>
        <source>%1. Left as they were: %2. %3</source>
        <translation>%1。保持原样：%2。%3</translation>
    </message>
    <message>
        <source>&amp;Add here</source>
        <translation>在此添加(&amp;A)</translation>
    </message>
    <message>
        <source>Basic &amp;shape</source>
        <translation>基本形状(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Search…</source>
        <translation>搜索(&amp;S)…</translation>
    </message>
    <message>
        <source>Attach to a &amp;bone…</source>
        <translation>附加到骨骼(&amp;B)…</translation>
    </message>
    <message>
        <source>Hide or sho&amp;w</source>
        <translation>隐藏或显示(&amp;W)</translation>
    </message>
    <message>
        <source>Show a&amp;ll that is hidden</source>
        <translation>显示所有隐藏项(&amp;L)</translation>
    </message>
    <message>
        <source>Drop to the &amp;floor</source>
        <translation>落到地面(&amp;F)</translation>
    </message>
    <message>
        <source>Draw a p&amp;ath</source>
        <translation>绘制路径(&amp;A)</translation>
    </message>
    <message>
        <source>Hide %1</source>
        <translation>隐藏 %1</translation>
    </message>
    <message>
        <source>Show %1</source>
        <translation>显示 %1</translation>
    </message>
    <message>
        <source>There is no floor under the selection</source>
        <translation>所选对象下方没有地面</translation>
    </message>
    <message>
        <source>Drop %1 to the floor</source>
        <translation>将 %1 落到地面</translation>
    </message>
    <message>
        <source>A path is drawn for a placed actor. Copies that are scattered afterwards each have it.</source>
        <translation>路径只能为已放置的 Actor 绘制。之后散布的每个副本都会带有它。</translation>
    </message>
    <message>
        <source>Draw a path</source>
        <translation>绘制路径</translation>
    </message>
    <message>
        <source>The scene has no character with bones.</source>
        <translation>场景中没有带骨骼的角色。</translation>
    </message>
</context>
<context>
    <name>fl::EditDelivery</name>
    <message>
        <source>Paused: the render side learns of this edit in the next frame (F10)</source>
        <translation>已暂停：渲染侧将在下一帧（F10）得知此编辑</translation>
    </message>
    <message>
        <source>The edit was taken back, and the history is kept</source>
        <translation>编辑已撤回，历史已保留</translation>
    </message>
    <message>
        <source>Building was cancelled. Until the next change to an asset, unfinished meshes are drawn roughly, or without clusters</source>
        <translation>构建已取消。在下一次更改资产之前，未完成的网格体将粗略绘制，或不使用簇</translation>
    </message>
    <message>
        <source>Building meshes</source>
        <translation>正在构建网格体</translation>
    </message>
</context>
<context>
    <name>fl::EngineSource</name>
    <message>
        <source>Game %1, render %2, RHI %3</source>
        <translation>游戏 %1，渲染 %2，RHI %3</translation>
    </message>
    <message>
        <source>%1, in the mean of %2 frames of one run</source>
        <translation>%1，取一次运行中 %2 帧的平均值</translation>
    </message>
</context>
<context>
    <name>fl::EventLog</name>
    <message>
        <source>Event log</source>
        <translation>事件日志</translation>
    </message>
    <message>
        <source>Phase</source>
        <translation>阶段</translation>
    </message>
    <message>
        <source>Next: %1</source>
        <translation>下一帧：%1</translation>
    </message>
    <message>
        <source>On</source>
        <translation>线程</translation>
    </message>
    <message>
        <source>The thread: game (GT), render (RT), RHI, or a worker.</source>
        <translation>所在线程：游戏（GT）、渲染（RT）、RHI 或工作线程。</translation>
    </message>
    <message>
        <source>Event</source>
        <translation>事件</translation>
    </message>
    <message>
        <source>A click puts the cursor on it, and a double click selects its component. Dim ones come after the cursor.</source>
        <translation>单击将游标移到该事件，双击选中其组件。变暗的事件位于游标之后。</translation>
    </message>
    <message>
        <source>No event of this frame passes the filters.</source>
        <translation>本帧没有符合筛选条件的事件。</translation>
    </message>
    <message>
        <source>Follow</source>
        <translation>跟踪</translation>
    </message>
    <message>
        <source>Show the journey of the move or mark that the cursor is on</source>
        <translation>显示游标处的移动或标记的旅程</translation>
    </message>
    <message>
        <source>All kinds</source>
        <translation>所有类型</translation>
    </message>
    <message>
        <source>All kinds ▾</source>
        <translation>所有类型 ▾</translation>
    </message>
    <message>
        <source>%1 of %2 kinds ▾</source>
        <translation>%1 / %2 种类型 ▾</translation>
    </message>
    <message>
        <source>Filtering events</source>
        <translation>正在筛选事件</translation>
    </message>
</context>
<context>
    <name>fl::EventTableView</name>
    <message>
        <source>Selected actor</source>
        <translation>所选 Actor</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>筛选</translation>
    </message>
    <message>
        <source>Filter by text</source>
        <translation>按文本筛选</translation>
    </message>
    <message>
        <source>Only the rows about components of the selected actor</source>
        <translation>仅显示与所选 Actor 的组件有关的行</translation>
    </message>
</context>
<context>
    <name>fl::FileMenu</name>
    <message>
        <source>&amp;File</source>
        <translation>文件(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>退出(&amp;Q)</translation>
    </message>
    <message>
        <source>Open a scene, a capture, a model or a trace</source>
        <translation>打开场景、捕获文件、模型或追踪文件</translation>
    </message>
    <message>
        <source>&amp;New</source>
        <translation>新建(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>打开(&amp;O)…</translation>
    </message>
    <message>
        <source>Open &amp;recent</source>
        <translation>最近打开(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Demos</source>
        <translation>演示(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>保存(&amp;S)</translation>
    </message>
    <message>
        <source>Save &amp;as…</source>
        <translation>另存为(&amp;A)…</translation>
    </message>
    <message>
        <source>Save a ca&amp;pture…</source>
        <translation>保存捕获文件(&amp;P)…</translation>
    </message>
    <message>
        <source>Save frames %1 to %2 as a capture</source>
        <translation>将第 %1 至 %2 帧保存为捕获文件</translation>
    </message>
    <message>
        <source>Save the whole history as a capture</source>
        <translation>将全部历史保存为捕获文件</translation>
    </message>
    <message>
        <source>&amp;Import a model…</source>
        <translation>导入模型(&amp;I)…</translation>
    </message>
    <message>
        <source>Import models into this scene</source>
        <translation>将模型导入此场景</translation>
    </message>
    <message>
        <source>&amp;Load CVars from INI files…</source>
        <translation>从 INI 文件加载 CVar(&amp;L)…</translation>
    </message>
    <message>
        <source>Load CVars from Unreal&apos;s INI files</source>
        <translation>从 Unreal 的 INI 文件加载 CVar</translation>
    </message>
    <message>
        <source>INI files (*.ini);;All files (*)</source>
        <translation>INI 文件 (*.ini);;所有文件 (*)</translation>
    </message>
    <message>
        <source>Export changed &amp;CVars…</source>
        <translation>导出已更改的 CVar(&amp;C)…</translation>
    </message>
    <message>
        <source>Export the CVars that differ from their defaults</source>
        <translation>导出与默认值不同的 CVar</translation>
    </message>
    <message>
        <source>INI files (*.ini)</source>
        <translation>INI 文件 (*.ini)</translation>
    </message>
    <message>
        <source>&amp;Export trace…</source>
        <translation>导出追踪文件(&amp;E)…</translation>
    </message>
    <message>
        <source>Export the selected frames for Perfetto</source>
        <translation>导出所选帧以供 Perfetto 使用</translation>
    </message>
    <message>
        <source>Export the whole history for Perfetto</source>
        <translation>导出全部历史以供 Perfetto 使用</translation>
    </message>
    <message>
        <source>Chrome trace (*.json)</source>
        <translation>Chrome 追踪文件 (*.json)</translation>
    </message>
    <message>
        <source>Import %1 into this scene, or open it as a scene of its own?</source>
        <translation>要将 %1 导入此场景，还是作为独立场景打开？</translation>
    </message>
    <message>
        <source>&amp;Import</source>
        <translation>导入(&amp;I)</translation>
    </message>
    <message>
        <source>&amp;Open</source>
        <translation>打开(&amp;O)</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>FrameLens ended before your changes to %1 were saved. It kept a copy at %2.</source>
        <translation>FrameLens 退出时，你对 %1 的更改尚未保存。它在 %2 保留了一份副本。</translation>
    </message>
    <message>
        <source>&amp;Recover</source>
        <translation>恢复(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Discard them</source>
        <translation>放弃更改(&amp;D)</translation>
    </message>
    <message>
        <source>Ask next time</source>
        <translation>下次再问</translation>
    </message>
    <message>
        <source>Load CVars from a Confi&amp;g folder…</source>
        <translation>从 Config 文件夹加载 CVar(&amp;G)…</translation>
    </message>
    <message>
        <source>Load CVars from a project&apos;s Config folder</source>
        <translation>从项目的 Config 文件夹加载 CVar</translation>
    </message>
    <message>
        <source>Scenes, captures, models and traces (%1);;All files (*)</source>
        <translation>场景、捕获文件、模型和追踪文件 (%1);;所有文件 (*)</translation>
    </message>
    <message>
        <source>Captures (%1)</source>
        <translation>捕获文件 (%1)</translation>
    </message>
    <message>
        <source>glTF models (%1)</source>
        <translation>glTF 模型 (%1)</translation>
    </message>
    <message>
        <source>Export changes for &amp;Unreal</source>
        <translation>导出供 Unreal 使用的改动(&amp;U)</translation>
    </message>
    <message>
        <source>Export what was changed since import</source>
        <translation>导出导入以来的改动</translation>
    </message>
    <message>
        <source>As a &amp;table…</source>
        <translation>表格(&amp;T)…</translation>
    </message>
    <message>
        <source>CSV files (*.csv)</source>
        <translation>CSV 文件 (*.csv)</translation>
    </message>
    <message>
        <source>As a &amp;page…</source>
        <translation>网页(&amp;P)…</translation>
    </message>
    <message>
        <source>HTML pages (*.html)</source>
        <translation>HTML 页面 (*.html)</translation>
    </message>
    <message>
        <source>As &amp;INI lines…</source>
        <translation>INI 配置行(&amp;I)…</translation>
    </message>
    <message>
        <source>As a Python &amp;script for Unreal&apos;s editor…</source>
        <translation>供 Unreal 编辑器运行的 Python 脚本(&amp;S)…</translation>
    </message>
    <message>
        <source>Python scripts (*.py)</source>
        <translation>Python 脚本 (*.py)</translation>
    </message>
    <message>
        <source>Reimport all &amp;models</source>
        <translation>重新导入所有模型(&amp;M)</translation>
    </message>
</context>
<context>
    <name>fl::FindingsList</name>
    <message>
        <source>proven</source>
        <translation>已验证</translation>
    </message>
    <message>
        <source>a trade</source>
        <translation>有取舍</translation>
    </message>
    <message>
        <source>Findings</source>
        <translation>诊断</translation>
    </message>
    <message>
        <source>Show me</source>
        <translation>带我去看</translation>
    </message>
    <message>
        <source>Each costs under 1% of the frame</source>
        <translation>各自的开销不足一帧的 1%</translation>
    </message>
    <message>
        <source>The chosen finding</source>
        <translation>所选诊断</translation>
    </message>
    <message>
        <source>Goes to its frame, and selects what it is about</source>
        <translation>转到其所在帧，并选中相关对象</translation>
    </message>
    <message>
        <source>Finding</source>
        <translation>诊断</translation>
    </message>
    <message>
        <source>What is wrong comes first, and then what costs most.</source>
        <translation>错误排在最前，其余按开销从高到低排列。</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>开销</translation>
    </message>
    <message>
        <source>In an average frame, on the device of the cost set. Where that has no cost for the work, the time measured here stands in. In a trace it is measured, and a hitch&apos;s is its time over the median.</source>
        <translation>按平均帧、在开销集的设备上估算。该设备没有此项开销时，以此处测得的时间代替。在跟踪中为实测值，卡顿的开销是其超出中位数的时间。</translation>
    </message>
    <message>
        <source>a fault</source>
        <translation>错误</translation>
    </message>
    <message>
        <source>Fix</source>
        <translation>修复</translation>
    </message>
    <message>
        <source>A fix is offered only once a run has shown that it helps. A trade also gives something up.</source>
        <translation>只有实际运行证明有效的修复才会提供。有取舍的修复还会牺牲一些东西。</translation>
    </message>
    <message>
        <source>Evidence</source>
        <translation>证据</translation>
    </message>
    <message>
        <source>Nothing worth fixing was found in these frames.</source>
        <translation>这些帧中没有发现值得修复的问题。</translation>
    </message>
    <message>
        <source>What is worth fixing is listed here, once some frames have run.</source>
        <translation>运行一些帧后，值得修复的问题会列在这里。</translation>
    </message>
    <message>
        <source>Show the minor ones (%1)</source>
        <translation>显示次要诊断（%1）</translation>
    </message>
</context>
<context>
    <name>fl::FindingsView</name>
    <message>
        <source>Look again</source>
        <translation>重新诊断</translation>
    </message>
    <message>
        <source>Try the fix</source>
        <translation>试用修复</translation>
    </message>
    <message>
        <source>Looks through the frames chosen in the frame strip with Shift and a drag, or else through the whole history.</source>
        <translation>检查在帧条中按住 Shift 拖动选出的帧；未选择时检查全部历史。</translation>
    </message>
    <message>
        <source>No one change fixes this.</source>
        <translation>没有哪一项更改能单独修复此问题。</translation>
    </message>
    <message>
        <source>History no longer holds frame %1</source>
        <translation>历史中已没有第 %1 帧</translation>
    </message>
    <message>
        <source>Look at frames %1 to %2</source>
        <translation>诊断第 %1 至 %2 帧</translation>
    </message>
    <message>
        <source>Look now</source>
        <translation>立即诊断</translation>
    </message>
    <message>
        <source>%1 worth fixing in frames %2 to %3</source>
        <translation>第 %2 至 %3 帧中有 %1 项值得修复</translation>
    </message>
    <message>
        <source>Fix all</source>
        <translation>全部修复</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>应用</translation>
    </message>
    <message>
        <source>Tries the fixes in turn, and applies those that help and leave the picture alone, as one edit.</source>
        <translation>逐个尝试各修复，把有效且不改变画面的那些作为一次编辑应用。</translation>
    </message>
    <message>
        <source>Times these frames with and without the fix. The scene is not changed.</source>
        <translation>分别测量这些帧在修复前后的用时。场景不会被改动。</translation>
    </message>
    <message>
        <source>Makes the fix one edit, which can be undone</source>
        <translation>把该修复作为一次可撤销的编辑应用</translation>
    </message>
    <message>
        <source>The scene has changed. Look again before you apply a fix.</source>
        <translation>场景已改变。应用修复前请重新查找。</translation>
    </message>
</context>
<context>
    <name>fl::FlameGraph</name>
    <message>
        <source>Flame graph</source>
        <translation>火焰图</translation>
    </message>
    <message>
        <source>All threads</source>
        <translation>所有线程</translation>
    </message>
    <message>
        <source>Orange has more work than before, and blue less. A double click zooms to a box, and Esc shows all.</source>
        <translation>橙色表示工作比之前多，蓝色表示更少。双击可放大到某个方框，Esc 显示全部。</translation>
    </message>
    <message>
        <source>A double click zooms to a box, and Esc shows all.</source>
        <translation>双击可放大到某个方框，Esc 显示全部。</translation>
    </message>
    <message>
        <source>%1
From %2 to %3, with its waits</source>
        <translation>%1
从 %2 到 %3，含其等待</translation>
    </message>
    <message>
        <source>%1
In itself %2. Calls: %3</source>
        <translation>%1
自身 %2。调用：%3</translation>
    </message>
    <message>
        <source>Show &amp;all</source>
        <translation>显示全部(&amp;A)</translation>
    </message>
</context>
<context>
    <name>fl::FlameView</name>
    <message>
        <source>By thread</source>
        <translation>按线程</translation>
    </message>
    <message>
        <source>Otherwise all threads&apos; calls are merged.</source>
        <translation>否则合并所有线程的调用。</translation>
    </message>
    <message>
        <source>Idle time</source>
        <translation>空闲时间</translation>
    </message>
    <message>
        <source>Also the waits that are outside all timers, and FrameLens&apos;s own time.</source>
        <translation>同时显示所有计时器之外的等待，以及 FrameLens 自身的时间。</translation>
    </message>
</context>
<context>
    <name>fl::FrameBars</name>
    <message>
        <source>Frame strip</source>
        <translation>帧条</translation>
    </message>
    <message>
        <source>Each frame&apos;s time. A triangle marks a hitch, a diamond a change of a CVar, and a green line where the run was resumed. A drag scrubs, and with Shift it chooses frames. The wheel zooms.</source>
        <translation>每帧的时间。三角形表示卡顿，菱形表示 CVar 改变，绿线表示运行由此恢复。拖动可浏览，按住 Shift 拖动可选择多帧。滚轮缩放。</translation>
    </message>
    <message>
        <source>Frame %1. This band is all frames, and its lighter part is shown above.</source>
        <translation>第 %1 帧。此条带代表所有帧，较亮的部分显示在上方。</translation>
    </message>
    <message>
        <source>Frame %1: %2</source>
        <translation>第 %1 帧：%2</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Scale to the frames</source>
        <translation>按帧自动缩放</translation>
    </message>
    <message>
        <source>Scale to %1 frames a second</source>
        <translation>按每秒 %1 帧缩放</translation>
    </message>
    <message>
        <source>Show all frames</source>
        <translation>显示所有帧</translation>
    </message>
</context>
<context>
    <name>fl::FrameStrip</name>
    <message>
        <source>Next hitch</source>
        <translation>下一个卡顿</translation>
    </message>
    <message>
        <source>F8, and with Shift the one before</source>
        <translation>F8；按住 Shift 则为上一个</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>游戏</translation>
    </message>
    <message>
        <source>Render</source>
        <translation>渲染</translation>
    </message>
    <message>
        <source>RHI</source>
        <translation>RHI</translation>
    </message>
    <message>
        <source>Hitches: %1</source>
        <translation>卡顿：%1</translation>
    </message>
    <message>
        <source>Median</source>
        <translation>中位数</translation>
    </message>
</context>
<context>
    <name>fl::FunnelCanvas</name>
    <message>
        <source>Funnel</source>
        <translation>漏斗</translation>
    </message>
    <message>
        <source>Click to list and show them all.</source>
        <translation>点击以全部列出并显示。</translation>
    </message>
    <message>
        <source>Pixels are counted when a finished frame is paused, or while this stage is chosen.</source>
        <translation>暂停在已完成的帧上，或选中此环节时，才会统计像素。</translation>
    </message>
    <message>
        <source>Click to list them, and to show only them in the viewport.</source>
        <translation>点击以列出它们，并在视口中只显示它们。</translation>
    </message>
</context>
<context>
    <name>fl::GameCamera</name>
    <message>
        <source>Pilot %1</source>
        <translation>操控 %1</translation>
    </message>
    <message>
        <source>Record a flight</source>
        <translation>录制飞行路线</translation>
    </message>
    <message>
        <source>Add a camera</source>
        <translation>添加相机</translation>
    </message>
</context>
<context>
    <name>fl::GizmoButton</name>
    <message>
        <source>What dragging the gizmo does. In the viewport, W moves, E rotates and R scales. Ctrl turns snapping round for one drag.</source>
        <translation>拖动操纵器的效果。在视口中，W 移动，E 旋转，R 缩放。按住 Ctrl 可在本次拖动中反转吸附开关。</translation>
    </message>
    <message>
        <source>Gizmo</source>
        <translation>操纵器</translation>
    </message>
    <message>
        <source>&amp;Move	W</source>
        <translation>移动(&amp;M)	W</translation>
    </message>
    <message>
        <source>&amp;Rotate	E</source>
        <translation>旋转(&amp;R)	E</translation>
    </message>
    <message>
        <source>&amp;Scale	R</source>
        <translation>缩放(&amp;S)	R</translation>
    </message>
    <message>
        <source>&amp;Local space</source>
        <translation>局部空间(&amp;L)</translation>
    </message>
    <message>
        <source>S&amp;nap</source>
        <translation>吸附(&amp;N)</translation>
    </message>
    <message>
        <source>Move in steps of</source>
        <translation>移动步长</translation>
    </message>
    <message>
        <source>Rotate in steps of</source>
        <translation>旋转步长</translation>
    </message>
    <message>
        <source>Scale in steps of</source>
        <translation>缩放步长</translation>
    </message>
    <message>
        <source>%L1 cm</source>
        <translation>%L1 cm</translation>
    </message>
    <message>
        <source>%L1 m</source>
        <translation>%L1 m</translation>
    </message>
    <message>
        <source>%L1°</source>
        <translation>%L1°</translation>
    </message>
    <message>
        <source>%L1%</source>
        <translation>%L1%</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>移动</translation>
    </message>
    <message>
        <source>Rotate</source>
        <translation>旋转</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>缩放</translation>
    </message>
    <message>
        <source>local</source>
        <translation>局部</translation>
    </message>
    <message>
        <source>snap</source>
        <translation>吸附</translation>
    </message>
</context>
<context>
    <name>fl::GraphCanvas</name>
    <message>
        <source>Animation graph</source>
        <translation>动画图表</translation>
    </message>
    <message>
        <source>Drag to another node to wire them, or to empty space to add one. Alt and a click unwires an input.</source>
        <translation>拖到另一个节点可连线，拖到空白处可添加节点。按住 Alt 单击可断开输入。</translation>
    </message>
    <message>
        <source>A right click adds a node. A drag selects, a right drag pans, the wheel zooms, and F shows all.</source>
        <translation>右键单击添加节点。拖动框选，右键拖动平移，滚轮缩放，F 显示全部。</translation>
    </message>
</context>
<context>
    <name>fl::GraphEditor</name>
    <message>
        <source>Wire %1</source>
        <translation>连接 %1</translation>
    </message>
    <message>
        <source>Unwire %1</source>
        <translation>断开 %1</translation>
    </message>
    <message>
        <source>Add a state</source>
        <translation>添加状态</translation>
    </message>
    <message>
        <source>Add a transition</source>
        <translation>添加过渡</translation>
    </message>
    <message>
        <source>Remove a transition</source>
        <translation>移除过渡</translation>
    </message>
    <message>
        <source>Remove a state</source>
        <translation>移除状态</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>移除 %1</translation>
    </message>
    <message>
        <source>Move nodes</source>
        <translation>移动节点</translation>
    </message>
    <message>
        <source>Lay out the graph</source>
        <translation>自动布局图表</translation>
    </message>
    <message>
        <source>Remove nodes</source>
        <translation>移除节点</translation>
    </message>
    <message>
        <source>Break the link</source>
        <translation>断开连线</translation>
    </message>
    <message>
        <source>Play a clip</source>
        <translation>播放动画序列</translation>
    </message>
    <message>
        <source>Add a node</source>
        <translation>添加节点</translation>
    </message>
    <message>
        <source>A state that plays</source>
        <translation>播放以下动画的状态</translation>
    </message>
    <message>
        <source>An empty state</source>
        <translation>空状态</translation>
    </message>
    <message>
        <source>The clipboard has no nodes to paste</source>
        <translation>剪贴板中没有可粘贴的节点</translation>
    </message>
    <message>
        <source>Paste nodes</source>
        <translation>粘贴节点</translation>
    </message>
    <message>
        <source>A pose feeds one node, so its wire has moved. Save Cached Pose lets it feed several</source>
        <translation>一个姿势只能供给一个节点，因此它的连线已被移走。使用 Save Cached Pose 可供给多个节点</translation>
    </message>
</context>
<context>
    <name>fl::HelpMenu</name>
    <message>
        <source>&amp;Help</source>
        <translation>帮助(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Welcome page</source>
        <translation>欢迎页(&amp;W)</translation>
    </message>
    <message>
        <source>Guided &amp;tours</source>
        <translation>导览(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Keys and mouse</source>
        <translation>键盘和鼠标(&amp;K)</translation>
    </message>
    <message>
        <source>&amp;About FrameLens</source>
        <translation>关于 FrameLens(&amp;A)</translation>
    </message>
    <message>
        <source>About FrameLens</source>
        <translation>关于 FrameLens</translation>
    </message>
    <message>
        <source>&lt;p&gt;&lt;b&gt;FrameLens %1&lt;/b&gt;&lt;/p&gt;&lt;p&gt;A debugger and editor for what a game engine does inside a frame.&lt;/p&gt;&lt;p&gt;Its engine is original code. The mechanisms follow Unreal Engine&apos;s; the timings are its own.&lt;/p&gt;</source>
        <translation>&lt;p&gt;&lt;b&gt;FrameLens %1&lt;/b&gt;&lt;/p&gt;&lt;p&gt;一款调试器兼编辑器，用于探究游戏引擎在一帧之内做了什么。&lt;/p&gt;&lt;p&gt;其引擎为原创代码。机制遵循 Unreal Engine，耗时则是它自身的。&lt;/p&gt;</translation>
    </message>
</context>
<context>
    <name>fl::Histogram</name>
    <message>
        <source>Histogram of durations</source>
        <translation>时长直方图</translation>
    </message>
    <message>
        <source>Select a name to see how its durations are spread.</source>
        <translation>选择一个名称以查看其时长分布。</translation>
    </message>
    <message>
        <source>Durations of %1 (count %2)</source>
        <translation>%1 的时长（%2 次）</translation>
    </message>
    <message>
        <source>%1 (log)</source>
        <translation>%1（对数）</translation>
    </message>
    <message>
        <source>median</source>
        <translation>中位数</translation>
    </message>
    <message>
        <source>p95</source>
        <translation>p95</translation>
    </message>
    <message>
        <source>%1 to %2: %3
Click to go to the longest of them.</source>
        <translation>%1 至 %2：%3
点击转到其中最长的一个。</translation>
    </message>
    <message>
        <source>Durations of %1 (a sample of %2)</source>
        <translation>%1 的时长（%2 个样本）</translation>
    </message>
</context>
<context>
    <name>fl::HistoryStrip</name>
    <message>
        <source>Reading the component&apos;s history</source>
        <translation>正在读取组件的历史</translation>
    </message>
    <message>
        <source>Frame</source>
        <translation>帧</translation>
    </message>
    <message>
        <source>A column for each frame. Verdicts have the markers of the viewport&apos;s legend. Click a frame to go there.</source>
        <translation>每帧一列。判定所用的符号与视口图例相同。点击某帧即可跳转。</translation>
    </message>
    <message>
        <source>Frame %1. Requests: %2.</source>
        <translation>第 %1 帧。请求：%2。</translation>
    </message>
    <message>
        <source>Its proxy was replaced.</source>
        <translation>它的代理被替换了。</translation>
    </message>
    <message>
        <source>It left a hole.</source>
        <translation>它留下了一个空洞。</translation>
    </message>
    <message>
        <source>An act on it was refused.</source>
        <translation>对它的一项操作被拒绝。</translation>
    </message>
    <message>
        <source>History across frames</source>
        <translation>跨帧历史</translation>
    </message>
    <message>
        <source>Requests, if several</source>
        <translation>请求数（多次时）</translation>
    </message>
    <message>
        <source>Parallel list</source>
        <translation>并行列表</translation>
    </message>
    <message>
        <source>Game-thread list</source>
        <translation>游戏线程列表</translation>
    </message>
    <message>
        <source>Left a hole</source>
        <translation>留下空洞</translation>
    </message>
    <message>
        <source>Sent transform</source>
        <translation>已发送变换</translation>
    </message>
    <message>
        <source>Sent dynamic data</source>
        <translation>已发送动态数据</translation>
    </message>
    <message>
        <source>Re-created</source>
        <translation>已重建</translation>
    </message>
    <message>
        <source>Violation</source>
        <translation>违规</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>判定</translation>
    </message>
</context>
<context>
    <name>fl::IniDialog</name>
    <message>
        <source>CVars from INI files</source>
        <translation>INI 文件中的 CVar</translation>
    </message>
    <message>
        <source>(none)</source>
        <translation>（无）</translation>
    </message>
    <message>
        <source>Scalability level</source>
        <translation>可伸缩性级别</translation>
    </message>
    <message>
        <source>Device profile</source>
        <translation>设备描述</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>应用</translation>
    </message>
    <message>
        <source>Reading INI files</source>
        <translation>正在读取 INI 文件</translation>
    </message>
    <message>
        <source>Lines that set CVars</source>
        <translation>设置 CVar 的行</translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>Most CVars of a real project are not FrameLens&apos;s. Those are ignored, which is no error.</source>
        <translation>真实项目中的大多数 CVar 在 FrameLens 中并不存在。它们会被忽略，这不是错误。</translation>
    </message>
    <message>
        <source>applied</source>
        <translation>已应用</translation>
    </message>
    <message>
        <source>overruled</source>
        <translation>被覆盖</translation>
    </message>
    <message>
        <source>ignored</source>
        <translation>已忽略</translation>
    </message>
    <message>
        <source>CVar</source>
        <translation>CVar</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>值</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>来源</translation>
    </message>
    <message>
        <source>It follows from the section. A stronger source overrules a weaker one.</source>
        <translation>由所在的节决定。优先级高的来源会覆盖优先级低的。</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>行</translation>
    </message>
    <message>
        <source>Why</source>
        <translation>原因</translation>
    </message>
    <message>
        <source>No section of these files sets CVars.</source>
        <translation>这些文件中没有设置 CVar 的节。</translation>
    </message>
    <message>
        <source>To be applied: %1. Overruled: %2. Ignored: %3.</source>
        <translation>将应用：%1。被覆盖：%2。已忽略：%3。</translation>
    </message>
    <message>
        <source>In effect: %1. Overruled: %2. Ignored: %3.</source>
        <translation>已生效：%1。被覆盖：%2。已忽略：%3。</translation>
    </message>
    <message>
        <source>CVars set from INI files: %1</source>
        <translation>已从 INI 文件设置的 CVar：%1</translation>
    </message>
    <message>
        <source>Apply INI files</source>
        <translation>应用 INI 文件</translation>
    </message>
    <message>
        <source>(as the files say)</source>
        <translation>（按文件设置）</translation>
    </message>
    <message>
        <source>Platform</source>
        <translation>平台</translation>
    </message>
</context>
<context>
    <name>fl::InspectorView</name>
    <message>
        <source>Scatter rule</source>
        <translation>散布规则</translation>
    </message>
    <message>
        <source>Each actor</source>
        <translation>每个 Actor</translation>
    </message>
    <message>
        <source>Select an actor or a component, in the viewport or the outliner.</source>
        <translation>请在视口或大纲视图中选择 Actor 或组件。</translation>
    </message>
    <message>
        <source>Root component %1 (%2)</source>
        <translation>根组件 %1（%2）</translation>
    </message>
    <message>
        <source>Component %1 (%2)</source>
        <translation>组件 %1（%2）</translation>
    </message>
    <message>
        <source>%1 are selected. An edit applies to all that have the property.</source>
        <translation>已选中 %1 个对象。编辑会应用到所有具有该属性的对象。</translation>
    </message>
    <message>
        <source>From the model %1. Each value is marked as read from it, assumed, or edited.</source>
        <translation>来自模型 %1。每个值都标明了是从中读取的、假定的还是已编辑的。</translation>
    </message>
    <message>
        <source>All of the rule&apos;s actors have these values, unless they vary or were edited singly.</source>
        <translation>该规则的所有 Actor 都使用这些值，除非值有随机变化或被单独编辑过。</translation>
    </message>
    <message>
        <source>At the cursor</source>
        <translation>游标处</translation>
    </message>
    <message>
        <source>Mark</source>
        <translation>标记</translation>
    </message>
    <message>
        <source>Dirty</source>
        <translation>脏标记</translation>
    </message>
    <message>
        <source>World position</source>
        <translation>世界位置</translation>
    </message>
    <message>
        <source>Proxy position</source>
        <translation>代理位置</translation>
    </message>
    <message>
        <source>Act on the engine</source>
        <translation>操作引擎</translation>
    </message>
    <message>
        <source>absent</source>
        <translation>不存在</translation>
    </message>
    <message>
        <source>slot %2, %1</source>
        <translation>槽位 %2，%1</translation>
    </message>
    <message>
        <source>none</source>
        <translation>无</translation>
    </message>
    <message>
        <source>no proxy</source>
        <translation>无代理</translation>
    </message>
    <message>
        <source>Orphaned: its node in the model %1 is gone, or holds nothing now. It is kept for your edits, until you delete it.</source>
        <translation>已孤立：它在模型 %1 中的节点已不存在，或已没有内容。为保留你的编辑，它会一直存在，直到你将其删除。</translation>
    </message>
    <message>
        <source>Search properties</source>
        <translation>搜索属性</translation>
    </message>
</context>
<context>
    <name>fl::JobIndicator</name>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Opening</source>
        <translation>正在打开</translation>
    </message>
</context>
<context>
    <name>fl::Jobs</name>
    <message>
        <source>Wrote %1</source>
        <translation>已写入 %1</translation>
    </message>
    <message>
        <source>Writing %1</source>
        <translation>正在写入 %1</translation>
    </message>
    <message>
        <source>There is no whole frame to save. Play or step first, or choose other frames.</source>
        <translation>没有可保存的完整帧。请先播放或步进，或选择其他帧。</translation>
    </message>
</context>
<context>
    <name>fl::JourneyCanvas</name>
    <message>
        <source>Journey</source>
        <translation>旅程</translation>
    </message>
    <message>
        <source>Frame</source>
        <translation>帧</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>What happened  ·  click a step to put the cursor on it</source>
        <translation>发生了什么  ·  点击某一步可将游标移到该处</translation>
    </message>
    <message>
        <source>! %1</source>
        <translation>! %1</translation>
    </message>
    <message>
        <source>Yet to run. F11 steps a phase, and F10 the frame.</source>
        <translation>尚未运行。F11 步进一个阶段，F10 步进一帧。</translation>
    </message>
    <message>
        <source>+%L1 ms</source>
        <translation>+%L1 ms</translation>
    </message>
    <message>
        <source>%1, on %2
Frame %3, %4, event %5
Times count from the first step, and leave out the time that the engine was stopped.</source>
        <translation>%1，线程：%2
第 %3 帧，%4，事件 %5
时间从第一步算起，不含引擎停止的时间。</translation>
    </message>
</context>
<context>
    <name>fl::JourneyView</name>
    <message>
        <source>Threads</source>
        <translation>线程</translation>
    </message>
    <message>
        <source>Which change to follow</source>
        <translation>要跟踪的更改</translation>
    </message>
    <message>
        <source>Your edit, or the latest</source>
        <translation>你的编辑或最新更改</translation>
    </message>
    <message>
        <source>Latest at the cursor</source>
        <translation>游标处的最新更改</translation>
    </message>
    <message>
        <source>This change</source>
        <translation>此更改</translation>
    </message>
    <message>
        <source>Which change of the selected component to follow. If you have not edited it, that is its latest change at the cursor.</source>
        <translation>要跟踪所选组件的哪一次更改。如果你没有编辑过它，则跟踪它在游标处的最新更改。</translation>
    </message>
    <message>
        <source>Later ›</source>
        <translation>较晚 ›</translation>
    </message>
    <message>
        <source>‹ Earlier</source>
        <translation>‹ 较早</translation>
    </message>
    <message>
        <source>Follow this component&apos;s next change</source>
        <translation>跟踪此组件的下一次更改</translation>
    </message>
    <message>
        <source>Follow this component&apos;s previous change</source>
        <translation>跟踪此组件的上一次更改</translation>
    </message>
    <message>
        <source>Looking for a change</source>
        <translation>正在查找更改</translation>
    </message>
    <message>
        <source>It has no later change.</source>
        <translation>它没有更晚的更改。</translation>
    </message>
    <message>
        <source>The history has no earlier change of it.</source>
        <translation>历史中没有它更早的更改。</translation>
    </message>
    <message>
        <source>Following the change</source>
        <translation>正在跟踪更改</translation>
    </message>
    <message>
        <source>Select a component to follow its changes to the render scene.</source>
        <translation>选择一个组件，跟踪它的更改如何到达渲染场景。</translation>
    </message>
    <message>
        <source>It has not changed in the last frames. Drag it, or use an action in the inspector.</source>
        <translation>它在最近几帧中没有更改。请拖动它，或使用“细节”面板中的操作。</translation>
    </message>
    <message>
        <source>It has no recorded change up to the cursor. Drag it, or use an action in the inspector.</source>
        <translation>截至游标处，没有记录到它的更改。请拖动它，或使用“细节”面板中的操作。</translation>
    </message>
    <message>
        <source>At the cursor:</source>
        <translation>游标处：</translation>
    </message>
    <message>
        <source>Under way.</source>
        <translation>进行中。</translation>
    </message>
    <message>
        <source>Arrived.</source>
        <translation>已到达。</translation>
    </message>
    <message>
        <source>Not drawn.</source>
        <translation>未绘制。</translation>
    </message>
    <message>
        <source>Ended early.</source>
        <translation>提前结束。</translation>
    </message>
</context>
<context>
    <name>fl::KeysDialog</name>
    <message>
        <source>Anywhere</source>
        <translation>任何位置</translation>
    </message>
    <message>
        <source>Play or pause</source>
        <translation>播放或暂停</translation>
    </message>
    <message>
        <source>The next frame; the one before</source>
        <translation>下一帧；上一帧</translation>
    </message>
    <message>
        <source>Step a phase</source>
        <translation>单步一个阶段</translation>
    </message>
    <message>
        <source>Full stop; comma</source>
        <translation>句号；逗号</translation>
    </message>
    <message>
        <source>The next event that the event log lists; the one before</source>
        <translation>事件日志所列的下一个事件；上一个</translation>
    </message>
    <message>
        <source>The next hitch; the one before</source>
        <translation>下一个卡顿；上一个</translation>
    </message>
    <message>
        <source>Resume from the frame that is shown</source>
        <translation>从所显示的帧恢复运行</translation>
    </message>
    <message>
        <source>Show the breakpoints</source>
        <translation>显示断点</translation>
    </message>
    <message>
        <source>Backquote</source>
        <translation>反引号</translation>
    </message>
    <message>
        <source>Open the console</source>
        <translation>打开控制台</translation>
    </message>
    <message>
        <source>Undo; redo</source>
        <translation>撤销；重做</translation>
    </message>
    <message>
        <source>Ctrl+1 to Ctrl+8</source>
        <translation>Ctrl+1 至 Ctrl+8</translation>
    </message>
    <message>
        <source>Choose a layout</source>
        <translation>选择布局</translation>
    </message>
    <message>
        <source>Fill the window with the panel under the pointer, and back</source>
        <translation>让指针下的面板充满窗口，或还原</translation>
    </message>
    <message>
        <source>The next open scene or trace</source>
        <translation>下一个已打开的场景或跟踪</translation>
    </message>
    <message>
        <source>Find any command</source>
        <translation>查找任意命令</translation>
    </message>
    <message>
        <source>Frame strip</source>
        <translation>帧条</translation>
    </message>
    <message>
        <source>Drag, arrow keys, Home, End</source>
        <translation>拖动、方向键、Home、End</translation>
    </message>
    <message>
        <source>Scrub</source>
        <translation>浏览</translation>
    </message>
    <message>
        <source>The same with Shift</source>
        <translation>同上，按住 Shift</translation>
    </message>
    <message>
        <source>Choose frames, for the tables, a what-if, findings or a capture</source>
        <translation>选择多帧，用于表格、假设分析、诊断或捕获</translation>
    </message>
    <message>
        <source>Forget the chosen frames</source>
        <translation>取消所选的帧</translation>
    </message>
    <message>
        <source>Wheel; Shift+wheel</source>
        <translation>滚轮；Shift+滚轮</translation>
    </message>
    <message>
        <source>Zoom; scroll</source>
        <translation>缩放；滚动</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>时间轴</translation>
    </message>
    <message>
        <source>Wheel, + and -</source>
        <translation>滚轮、+ 和 -</translation>
    </message>
    <message>
        <source>Zoom</source>
        <translation>缩放</translation>
    </message>
    <message>
        <source>Drag, A and D</source>
        <translation>拖动、A 和 D</translation>
    </message>
    <message>
        <source>Pan</source>
        <translation>平移</translation>
    </message>
    <message>
        <source>Drag on the ruler</source>
        <translation>在标尺上拖动</translation>
    </message>
    <message>
        <source>Select a range</source>
        <translation>选择范围</translation>
    </message>
    <message>
        <source>Click; F</source>
        <translation>单击；F</translation>
    </message>
    <message>
        <source>Select a span; zoom to it</source>
        <translation>选择区间；放大到它</translation>
    </message>
    <message>
        <source>Arrow keys</source>
        <translation>方向键</translation>
    </message>
    <message>
        <source>Go to its siblings, parent and child</source>
        <translation>转到其同级、父级和子级</translation>
    </message>
    <message>
        <source>[ and ]</source>
        <translation>[ 和 ]</translation>
    </message>
    <message>
        <source>Follow its dependencies</source>
        <translation>沿依赖关系前进</translation>
    </message>
    <message>
        <source>The critical path of the frame; up to the selection</source>
        <translation>整帧的关键路径；到所选项为止</translation>
    </message>
    <message>
        <source>Add a bookmark</source>
        <translation>添加书签</translation>
    </message>
    <message>
        <source>Find</source>
        <translation>查找</translation>
    </message>
    <message>
        <source>Click on a lane&apos;s name; drag</source>
        <translation>单击泳道名称；拖动</translation>
    </message>
    <message>
        <source>Fold or open the lane; move it</source>
        <translation>折叠或展开泳道；移动它</translation>
    </message>
    <message>
        <source>Right click</source>
        <translation>右键单击</translation>
    </message>
    <message>
        <source>Pin, hide or group a lane, and more</source>
        <translation>固定、隐藏泳道或将其分组，以及更多</translation>
    </message>
    <message>
        <source>Flame graph</source>
        <translation>火焰图</translation>
    </message>
    <message>
        <source>Click; double click</source>
        <translation>单击；双击</translation>
    </message>
    <message>
        <source>Choose a timer; zoom to its box</source>
        <translation>选择计时器；放大到其方框</translation>
    </message>
    <message>
        <source>Show all</source>
        <translation>显示全部</translation>
    </message>
    <message>
        <source>Viewport</source>
        <translation>视口</translation>
    </message>
    <message>
        <source>Click; click again</source>
        <translation>单击；再次单击</translation>
    </message>
    <message>
        <source>Select an actor; its component</source>
        <translation>选择 Actor；选择其组件</translation>
    </message>
    <message>
        <source>Ctrl+click</source>
        <translation>Ctrl+单击</translation>
    </message>
    <message>
        <source>Add to the selection</source>
        <translation>加入选择</translation>
    </message>
    <message>
        <source>The gizmo that moves, rotates or scales</source>
        <translation>用于移动、旋转或缩放的操纵器</translation>
    </message>
    <message>
        <source>Drag the gizmo; with Ctrl; Esc</source>
        <translation>拖动操纵器；按住 Ctrl；Esc</translation>
    </message>
    <message>
        <source>Change the selection; in steps; cancel</source>
        <translation>改变所选项；按步长；取消</translation>
    </message>
    <message>
        <source>Left drag; middle drag; wheel</source>
        <translation>左键拖动；中键拖动；滚轮</translation>
    </message>
    <message>
        <source>Orbit; pan; zoom. With Pilot on, they steer the game camera</source>
        <translation>环绕；平移；缩放。开启“驾驶”后，它们操纵游戏相机</translation>
    </message>
    <message>
        <source>Right button with W, A, S, D, Q, E</source>
        <translation>右键加 W、A、S、D、Q、E</translation>
    </message>
    <message>
        <source>Look round and fly</source>
        <translation>环顾并飞行</translation>
    </message>
    <message>
        <source>Focus on the selection</source>
        <translation>聚焦到所选项</translation>
    </message>
    <message>
        <source>Show all again, after a stage or a draw was chosen</source>
        <translation>选择某个阶段或绘制后，重新显示全部</translation>
    </message>
    <message>
        <source>Viewport and outliner</source>
        <translation>视口和大纲</translation>
    </message>
    <message>
        <source>Duplicate; delete; rename</source>
        <translation>创建副本；删除；重命名</translation>
    </message>
    <message>
        <source>Copy; cut; paste</source>
        <translation>复制；剪切；粘贴</translation>
    </message>
    <message>
        <source>Drag a row onto another, or onto a bone</source>
        <translation>将一行拖到另一行或骨骼上</translation>
    </message>
    <message>
        <source>Attach it</source>
        <translation>附加它</translation>
    </message>
    <message>
        <source>Anim graph</source>
        <translation>动画图表</translation>
    </message>
    <message>
        <source>Click, arrow keys</source>
        <translation>单击、方向键</translation>
    </message>
    <message>
        <source>Choose a node</source>
        <translation>选择节点</translation>
    </message>
    <message>
        <source>Enter, double click; Delete</source>
        <translation>Enter、双击；Delete</translation>
    </message>
    <message>
        <source>Enter it; remove it</source>
        <translation>进入；移除</translation>
    </message>
    <message>
        <source>Drag between ports; between states</source>
        <translation>在端口间拖动；在状态间拖动</translation>
    </message>
    <message>
        <source>Wire them; add a transition</source>
        <translation>连线；添加过渡</translation>
    </message>
    <message>
        <source>Pan; zoom; show all</source>
        <translation>平移；缩放；显示全部</translation>
    </message>
    <message>
        <source>Funnel</source>
        <translation>漏斗</translation>
    </message>
    <message>
        <source>Arrow keys; Esc</source>
        <translation>方向键；Esc</translation>
    </message>
    <message>
        <source>Choose a stage; show all</source>
        <translation>选择阶段；显示全部</translation>
    </message>
    <message>
        <source>Keys and mouse</source>
        <translation>键盘和鼠标</translation>
    </message>
    <message>
        <source>Keys or mouse</source>
        <translation>按键或鼠标</translation>
    </message>
    <message>
        <source>What it does</source>
        <translation>作用</translation>
    </message>
    <message>
        <source>Shift+drag; Ctrl+drag</source>
        <translation>Shift+拖动；Ctrl+拖动</translation>
    </message>
    <message>
        <source>Select with a box; add with a box</source>
        <translation>框选；框选并追加</translation>
    </message>
    <message>
        <source>Add something there, or act on the selection</source>
        <translation>在该处添加内容，或操作所选对象</translation>
    </message>
    <message>
        <source>Hide or show the selection; show all that is hidden</source>
        <translation>隐藏或显示所选对象；显示所有隐藏项</translation>
    </message>
    <message>
        <source>Drop the selection to the floor</source>
        <translation>将所选对象落到地面</translation>
    </message>
    <message>
        <source>Drag; Ctrl+click</source>
        <translation>拖动；Ctrl+单击</translation>
    </message>
    <message>
        <source>Move nodes, or select with a box; add to the selection</source>
        <translation>移动节点或框选；追加到所选</translation>
    </message>
    <message>
        <source>Right click, Insert</source>
        <translation>右键单击、Insert</translation>
    </message>
    <message>
        <source>Search for a node, a state or a sample to add</source>
        <translation>搜索要添加的节点、状态或样本</translation>
    </message>
    <message>
        <source>Copy; paste; duplicate</source>
        <translation>复制；粘贴；创建副本</translation>
    </message>
    <message>
        <source>Alt+click on an input</source>
        <translation>Alt+单击输入端</translation>
    </message>
    <message>
        <source>Unwire it</source>
        <translation>断开连线</translation>
    </message>
    <message>
        <source>Right drag; wheel; F</source>
        <translation>右键拖动；滚轮；F</translation>
    </message>
</context>
<context>
    <name>fl::Legend</name>
    <message>
        <source>Legend</source>
        <translation>图例</translation>
    </message>
</context>
<context>
    <name>fl::LiveForm</name>
    <message>
        <source>Reset</source>
        <translation>重置</translation>
    </message>
</context>
<context>
    <name>fl::MachineCanvas</name>
    <message>
        <source>States</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>%1, for %L2 s</source>
        <translation>%1，已持续 %L2 s</translation>
    </message>
    <message>
        <source>%1, fading</source>
        <translation>%1，淡出中</translation>
    </message>
    <message>
        <source>waiting here</source>
        <translation>在此等待</translation>
    </message>
    <message>
        <source>entry</source>
        <translation>入口</translation>
    </message>
    <message>
        <source>It has no state yet.</source>
        <translation>它还没有状态。</translation>
    </message>
    <message>
        <source>Click a state or an arrow to edit it. Drag from one state to another to add a transition. A right click adds a state.</source>
        <translation>单击状态或箭头可编辑它。从一个状态拖到另一个状态可添加过渡。右键单击可添加状态。</translation>
    </message>
</context>
<context>
    <name>fl::MachinePane</name>
    <message>
        <source>Mistake</source>
        <translation>有误</translation>
    </message>
    <message>
        <source>Blending</source>
        <translation>混合中</translation>
    </message>
    <message>
        <source>Fired</source>
        <translation>已触发</translation>
    </message>
    <message>
        <source>False</source>
        <translation>不成立</translation>
    </message>
    <message>
        <source>Outranked</source>
        <translation>优先级较低</translation>
    </message>
    <message>
        <source>Other state</source>
        <translation>其他状态</translation>
    </message>
    <message>
        <source>Not tested</source>
        <translation>未测试</translation>
    </message>
    <message>
        <source>Not running yet.</source>
        <translation>尚未运行。</translation>
    </message>
    <message>
        <source>Blending: %1 was entered %L2 s ago.</source>
        <translation>混合中：%L2 s 前进入了 %1。</translation>
    </message>
    <message>
        <source>Transitions</source>
        <translation>过渡</translation>
    </message>
    <message>
        <source>Drag from one state to another to add a transition.</source>
        <translation>从一个状态拖到另一个状态可添加过渡。</translation>
    </message>
    <message>
        <source>Transition</source>
        <translation>过渡</translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>Choose a transition to read the reason below.</source>
        <translation>选择一个过渡，在下方查看原因。</translation>
    </message>
    <message>
        <source>Rule</source>
        <translation>规则</translation>
    </message>
    <message>
        <source>Values</source>
        <translation>值</translation>
    </message>
    <message>
        <source>As the graph&apos;s last update saw them.</source>
        <translation>图表上次更新时看到的值。</translation>
    </message>
    <message>
        <source>In this frame</source>
        <translation>本帧</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation>%1。%2</translation>
    </message>
    <message>
        <source>%1, where %2. %3</source>
        <translation>%1，其中 %2。%3</translation>
    </message>
    <message>
        <source>at the clip&apos;s end</source>
        <translation>在动画序列结束时</translation>
    </message>
    <message>
        <source>at the clip&apos;s end, if %1</source>
        <translation>在动画序列结束时，若 %1</translation>
    </message>
</context>
<context>
    <name>fl::MainWindow</name>
    <message>
        <source>Layout</source>
        <translation>布局</translation>
    </message>
    <message>
        <source>Frame strip</source>
        <translation>帧条</translation>
    </message>
    <message>
        <source>%1[*] – FrameLens</source>
        <translation>%1[*] – FrameLens</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>编辑(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>撤销(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>重做(&amp;R)</translation>
    </message>
    <message>
        <source>Find a co&amp;mmand…</source>
        <translation>查找命令(&amp;M)…</translation>
    </message>
    <message>
        <source>&amp;Run</source>
        <translation>运行(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Findings</source>
        <translation>诊断(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;What if…</source>
        <translation>假设分析(&amp;W)…</translation>
    </message>
    <message>
        <source>&amp;Breakpoints</source>
        <translation>断点(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Console</source>
        <translation>控制台(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;History budget</source>
        <translation>历史预算(&amp;H)</translation>
    </message>
    <message>
        <source>%1 MiB of history</source>
        <translation>%1 MiB 历史</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>视图(&amp;V)</translation>
    </message>
    <message>
        <source>%1 layout</source>
        <translation>%1布局</translation>
    </message>
    <message>
        <source>&amp;Panels</source>
        <translation>面板(&amp;P)</translation>
    </message>
    <message>
        <source>Distances in &amp;centimetres</source>
        <translation>以厘米显示距离(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Dark theme</source>
        <translation>深色主题(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Light theme</source>
        <translation>浅色主题(&amp;L)</translation>
    </message>
    <message>
        <source>L&amp;anguage</source>
        <translation>语言(&amp;A)</translation>
    </message>
    <message>
        <source>The system&apos;s language</source>
        <translation>系统语言</translation>
    </message>
    <message>
        <source>Outliner</source>
        <translation>大纲视图</translation>
    </message>
    <message>
        <source>Inspector</source>
        <translation>细节</translation>
    </message>
    <message>
        <source>Assets</source>
        <translation>资产</translation>
    </message>
    <message>
        <source>Scene</source>
        <translation>场景</translation>
    </message>
    <message>
        <source>Why?</source>
        <translation>为什么？</translation>
    </message>
    <message>
        <source>Components</source>
        <translation>组件</translation>
    </message>
    <message>
        <source>All components</source>
        <translation>所有组件</translation>
    </message>
    <message>
        <source>Mark history</source>
        <translation>标记历史</translation>
    </message>
    <message>
        <source>Journey</source>
        <translation>旅程</translation>
    </message>
    <message>
        <source>Render commands</source>
        <translation>渲染命令</translation>
    </message>
    <message>
        <source>Event log</source>
        <translation>事件日志</translation>
    </message>
    <message>
        <source>Breakpoints</source>
        <translation>断点</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>时间轴</translation>
    </message>
    <message>
        <source>Task inspector</source>
        <translation>任务细节</translation>
    </message>
    <message>
        <source>Critical path</source>
        <translation>关键路径</translation>
    </message>
    <message>
        <source>Statistics</source>
        <translation>统计</translation>
    </message>
    <message>
        <source>Ticks</source>
        <translation>Tick</translation>
    </message>
    <message>
        <source>Task playground</source>
        <translation>任务演练场</translation>
    </message>
    <message>
        <source>Collection</source>
        <translation>收集</translation>
    </message>
    <message>
        <source>Pops</source>
        <translation>跳变</translation>
    </message>
    <message>
        <source>Anim graph</source>
        <translation>动画图表</translation>
    </message>
    <message>
        <source>Character</source>
        <translation>角色</translation>
    </message>
    <message>
        <source>Anim tracks</source>
        <translation>动画轨道</translation>
    </message>
    <message>
        <source>Anim pipeline</source>
        <translation>动画管线</translation>
    </message>
    <message>
        <source>Bones</source>
        <translation>骨骼</translation>
    </message>
    <message>
        <source>Findings</source>
        <translation>诊断</translation>
    </message>
    <message>
        <source>What if</source>
        <translation>假设分析</translation>
    </message>
    <message>
        <source>CVars</source>
        <translation>CVar</translation>
    </message>
    <message>
        <source>Console</source>
        <translation>控制台</translation>
    </message>
    <message>
        <source>The window closes once the file is written</source>
        <translation>文件写入完成后窗口将关闭</translation>
    </message>
    <message>
        <source>&amp;Ask before an edit discards the history</source>
        <translation>编辑将丢弃历史时先询问(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Viewport</source>
        <translation>视口(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Fill the window with this panel</source>
        <translation>让此面板充满窗口(&amp;F)</translation>
    </message>
    <message>
        <source>F12 puts the other panels back</source>
        <translation>按 F12 还原其他面板</translation>
    </message>
    <message>
        <source>&amp;Your layouts</source>
        <translation>我的布局(&amp;Y)</translation>
    </message>
    <message>
        <source>&amp;Save this layout as…</source>
        <translation>将此布局另存为(&amp;S)…</translation>
    </message>
    <message>
        <source>The layout&apos;s name</source>
        <translation>布局名称</translation>
    </message>
    <message>
        <source>%1 is the name of a preset. Choose another.</source>
        <translation>%1 是预设的名称。请另选一个。</translation>
    </message>
    <message>
        <source>&amp;Reset this layout</source>
        <translation>重置此布局(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Delete %1</source>
        <translation>删除 %1(&amp;D)</translation>
    </message>
    <message>
        <source>Call tree</source>
        <translation>调用树</translation>
    </message>
    <message>
        <source>Flame graph</source>
        <translation>火焰图</translation>
    </message>
    <message>
        <source>Differences</source>
        <translation>差异</translation>
    </message>
    <message>
        <source>Summary</source>
        <translation>摘要</translation>
    </message>
    <message>
        <source>Areas</source>
        <translation>领域</translation>
    </message>
    <message>
        <source>Log</source>
        <translation>日志</translation>
    </message>
    <message>
        <source>File</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>That layout is for traces. Open one first</source>
        <translation>该布局用于跟踪。请先打开一个</translation>
    </message>
    <message>
        <source>Clips</source>
        <translation>动画序列</translation>
    </message>
</context>
<context>
    <name>fl::MarkDiagram</name>
    <message>
        <source>Mark states</source>
        <translation>标记状态</translation>
    </message>
    <message>
        <source>mark</source>
        <translation>标记</translation>
    </message>
    <message>
        <source>forced mark</source>
        <translation>强制标记</translation>
    </message>
    <message>
        <source>flush, clear</source>
        <translation>刷新、清除</translation>
    </message>
    <message>
        <source>flush</source>
        <translation>刷新</translation>
    </message>
    <message>
        <source>clear</source>
        <translation>清除</translation>
    </message>
    <message>
        <source>merge</source>
        <translation>合并</translation>
    </message>
    <message>
        <source>demote, leaving a hole</source>
        <translation>降级，留下空洞</translation>
    </message>
    <message>
        <source>How many components are in each state. The selected one&apos;s state is outlined, and the last transition before the cursor is lit.</source>
        <translation>各状态下的组件数量。所选组件的状态带有描边，游标之前的最后一次状态转换会高亮。</translation>
    </message>
</context>
<context>
    <name>fl::MarksView</name>
    <message>
        <source>Requests in this frame</source>
        <translation>本帧的请求</translation>
    </message>
    <message>
        <source>No request for a mark in this frame.</source>
        <translation>本帧没有标记请求。</translation>
    </message>
    <message>
        <source>Flag</source>
        <translation>脏标记</translation>
    </message>
    <message>
        <source>Each request of this frame. Click one to put the cursor on it.</source>
        <translation>本帧的每个请求。点击可将游标移到该请求。</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>Asked by</source>
        <translation>请求方</translation>
    </message>
    <message>
        <source>slot %1</source>
        <translation>槽位 %1</translation>
    </message>
    <message>
        <source>merged</source>
        <translation>已合并</translation>
    </message>
    <message>
        <source>demoted</source>
        <translation>已降级</translation>
    </message>
    <message>
        <source>not queued</source>
        <translation>未入队</translation>
    </message>
    <message>
        <source>ignored</source>
        <translation>已忽略</translation>
    </message>
    <message>
        <source>forced</source>
        <translation>强制</translation>
    </message>
    <message>
        <source>Select a component to see who marks it, and what each frame does with it.</source>
        <translation>选择一个组件，查看是谁标记了它，以及每一帧如何处理它。</translation>
    </message>
    <message>
        <source>It has been destroyed by this point.</source>
        <translation>此时它已被销毁。</translation>
    </message>
</context>
<context>
    <name>fl::MembersPane</name>
    <message>
        <source>Primitives in the stage</source>
        <translation>此环节中的图元</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>判定</translation>
    </message>
    <message>
        <source>Commands</source>
        <translation>命令</translation>
    </message>
    <message>
        <source>Where its draw commands came from, if it was collected.</source>
        <translation>如果它被收集了，其绘制命令来自何处。</translation>
    </message>
    <message>
        <source>None: clusters</source>
        <translation>无：使用簇</translation>
    </message>
    <message>
        <source>Triangles</source>
        <translation>三角形</translation>
    </message>
    <message>
        <source>In its batches or its drawn clusters, counting every instance.</source>
        <translation>其批次或已绘制的簇中的三角形数，计入每个实例。</translation>
    </message>
    <message>
        <source>Pixels</source>
        <translation>像素</translation>
    </message>
    <message>
        <source>How many it reached. They are counted when a finished frame is paused.</source>
        <translation>它覆盖的像素数。暂停在已完成的帧上时才会统计。</translation>
    </message>
    <message>
        <source>No primitive is in this stage.</source>
        <translation>此环节中没有图元。</translation>
    </message>
    <message>
        <source>Counting pixels…</source>
        <translation>正在统计像素…</translation>
    </message>
</context>
<context>
    <name>fl::NotesTab</name>
    <message>
        <source>Bookmarks and log lines</source>
        <translation>书签和日志行</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>From the start of the trace.</source>
        <translation>从跟踪开始算起。</translation>
    </message>
    <message>
        <source>Frame</source>
        <translation>帧</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>类型</translation>
    </message>
    <message>
        <source>Bookmark</source>
        <translation>书签</translation>
    </message>
    <message>
        <source>Log</source>
        <translation>日志</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>文本</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>筛选</translation>
    </message>
    <message>
        <source>Filter the lines</source>
        <translation>筛选各行</translation>
    </message>
    <message>
        <source>Command lines, ids, and the names of the user and the machine are left out.</source>
        <translation>命令行、标识符以及用户名和机器名已略去。</translation>
    </message>
    <message>
        <source>No such lines.</source>
        <translation>没有这样的行。</translation>
    </message>
    <message>
        <source>This file has no bookmarks or log lines.</source>
        <translation>此文件没有书签或日志行。</translation>
    </message>
</context>
<context>
    <name>fl::OcclusionPane</name>
    <message>
        <source>Occluders</source>
        <translation>遮挡体</translation>
    </message>
    <message>
        <source>No occluder was drawn. A primitive with useAsOccluder on is one, while it is in view.</source>
        <translation>没有绘制任何遮挡体。开启了 useAsOccluder 的图元在视野内时即为遮挡体。</translation>
    </message>
    <message>
        <source>Triangles</source>
        <translation>三角形</translation>
    </message>
    <message>
        <source>Of its mesh, at that LOD.</source>
        <translation>其网格体在该 LOD 下的三角形数。</translation>
    </message>
    <message>
        <source>Occluder&apos;s mesh</source>
        <translation>遮挡体的网格体</translation>
    </message>
    <message>
        <source>LOD</source>
        <translation>LOD</translation>
    </message>
</context>
<context>
    <name>fl::OpenTrace</name>
    <message>
        <source>Reading %1</source>
        <translation>正在读取 %1</translation>
    </message>
    <message>
        <source>Finding frames</source>
        <translation>正在查找帧</translation>
    </message>
    <message>
        <source>Comparing</source>
        <translation>正在对比</translation>
    </message>
    <message>
        <source>%1 is the trace itself. Choose another name.</source>
        <translation>%1 就是追踪文件本身。请另选一个名称。</translation>
    </message>
    <message>
        <source>Searching</source>
        <translation>正在搜索</translation>
    </message>
    <message>
        <source>No span has that text</source>
        <translation>没有区间包含该文本</translation>
    </message>
    <message>
        <source>This file has totals for each timer, and not the time of each frame.</source>
        <translation>此文件只有各计时器的总计，没有每一帧的耗时。</translation>
    </message>
    <message>
        <source>This frame is still being read.</source>
        <translation>此帧仍在读取中。</translation>
    </message>
    <message>
        <source>A trace can only be compared with another. File › Export trace makes one of a scene.</source>
        <translation>跟踪只能与另一个跟踪比较。“文件 › 导出跟踪”可由场景生成跟踪。</translation>
    </message>
</context>
<context>
    <name>fl::OutlinerModel</name>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>判定</translation>
    </message>
    <message>
        <source>missing</source>
        <translation>缺失</translation>
    </message>
    <message>
        <source>The mesh %1 is missing.</source>
        <translation>网格体 %1 缺失。</translation>
    </message>
    <message>
        <source>absent</source>
        <translation>不存在</translation>
    </message>
    <message>
        <source>pending</source>
        <translation>待定</translation>
    </message>
    <message>
        <source>It gets its proxy, and a verdict, in the next frame (F10).</source>
        <translation>它将在下一帧（F10）获得代理和判定。</translation>
    </message>
    <message>
        <source>hidden</source>
        <translation>隐藏</translation>
    </message>
    <message>
        <source>distance</source>
        <translation>距离</translation>
    </message>
    <message>
        <source>frustum</source>
        <translation>视锥体</translation>
    </message>
    <message>
        <source>occluded</source>
        <translation>被遮挡</translation>
    </message>
    <message>
        <source>visible</source>
        <translation>可见</translation>
    </message>
    <message>
        <source>Bones</source>
        <translation>骨骼</translation>
    </message>
    <message>
        <source>Drag an actor or a component onto a bone to attach it there.</source>
        <translation>将 Actor 或组件拖到骨骼上即可附加到该骨骼。</translation>
    </message>
    <message>
        <source>%1: a scatter rule, which places many actors</source>
        <translation>%1：散布规则，用于放置大量 Actor</translation>
    </message>
    <message>
        <source>%1 (%2), in each of the rule&apos;s actors</source>
        <translation>%1（%2），位于该规则的每个 Actor 中</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>%1 (%2), on the bone %3</source>
        <translation>%1（%2），位于骨骼 %3 上</translation>
    </message>
    <message>
        <source>× %1</source>
        <translation>× %1</translation>
    </message>
    <message>
        <source>%1 (orphaned)</source>
        <translation>%1（已孤立）</translation>
    </message>
    <message>
        <source>%1 (%2). Its node has gone from the model file. It is kept for your edits, until you delete it.</source>
        <translation>%1（%2）。它的节点已从模型文件中消失。为保留你的编辑，它会一直存在，直到你将其删除。</translation>
    </message>
</context>
<context>
    <name>fl::OutlinerView</name>
    <message>
        <source>Filter; Enter selects</source>
        <translation>筛选；按 Enter 选中</translation>
    </message>
    <message>
        <source>Filter actors</source>
        <translation>筛选 Actor</translation>
    </message>
    <message>
        <source>Actors</source>
        <translation>Actor</translation>
    </message>
    <message>
        <source>distance</source>
        <translation>距离</translation>
    </message>
    <message>
        <source>Add ▾</source>
        <translation>添加 ▾</translation>
    </message>
    <message>
        <source>frustum</source>
        <translation>视锥体</translation>
    </message>
    <message>
        <source>The selection has no name of its own in the scene to change</source>
        <translation>所选对象在场景中没有可更改的名称</translation>
    </message>
</context>
<context>
    <name>fl::PhaseTrack</name>
    <message>
        <source>Phases</source>
        <translation>阶段</translation>
    </message>
    <message>
        <source>%1: %2
Click a phase that has run to see the frame as it left it.</source>
        <translation>%1：%2
点击已运行的阶段，查看该阶段结束时的帧。</translation>
    </message>
</context>
<context>
    <name>fl::Picker</name>
    <message>
        <source>Search</source>
        <translation>搜索</translation>
    </message>
    <message>
        <source>Choices</source>
        <translation>选项</translation>
    </message>
</context>
<context>
    <name>fl::PipelineStrip</name>
    <message>
        <source>Pipeline</source>
        <translation>管线</translation>
    </message>
    <message>
        <source>%1
later</source>
        <translation>%1
之后</translation>
    </message>
    <message>
        <source>Stall</source>
        <translation>阻塞</translation>
    </message>
    <message>
        <source>%1: %2
%3</source>
        <translation>%1：%2
%3</translation>
    </message>
</context>
<context>
    <name>fl::PipelineView</name>
    <message>
        <source>Steps</source>
        <translation>步骤</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>步骤</translation>
    </message>
    <message>
        <source>Thread</source>
        <translation>线程</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>耗时</translation>
    </message>
    <message>
        <source>Recording a selected character&apos;s nodes is part of it.</source>
        <translation>其中包含记录所选角色各节点的耗时。</translation>
    </message>
    <message>
        <source>What it does</source>
        <translation>作用</translation>
    </message>
    <message>
        <source>It has not ticked in this frame.</source>
        <translation>它在本帧没有 Tick。</translation>
    </message>
    <message>
        <source>The finer steps are recorded while it is selected: step a frame to see them.</source>
        <translation>更细的步骤只在它被选中时记录：步进一帧即可看到。</translation>
    </message>
</context>
<context>
    <name>fl::PlaygroundView</name>
    <message>
        <source>Any worker</source>
        <translation>任意工作线程</translation>
    </message>
    <message>
        <source>The playground&apos;s game thread is running a task. It carries out your next acts when that ends.</source>
        <translation>演练场的游戏线程正在运行任务。该任务结束后才会执行你接下来的操作。</translation>
    </message>
    <message>
        <source>The playground&apos;s timeline</source>
        <translation>演练场的时间轴</translation>
    </message>
    <message>
        <source>Your tasks run here, on a scheduler of their own with %1 workers. The engine is not affected.</source>
        <translation>你的任务在这里运行，使用独立的调度器和 %1 个工作线程。引擎不受影响。</translation>
    </message>
    <message>
        <source> ms</source>
        <translation> ms</translation>
    </message>
    <message>
        <source>Its body does this much arithmetic.</source>
        <translation>任务体会执行这么长时间的运算。</translation>
    </message>
    <message>
        <source>A named thread tells only High from the rest.</source>
        <translation>命名线程只区分 High 和其他优先级。</translation>
    </message>
    <message>
        <source>The new task&apos;s prerequisites.</source>
        <translation>新任务的前置任务。</translation>
    </message>
    <message>
        <source>Hold</source>
        <translation>挂起</translation>
    </message>
    <message>
        <source>A held task stays Ready until you launch it.</source>
        <translation>挂起的任务会保持 Ready，直到你启动它。</translation>
    </message>
    <message>
        <source>Make task</source>
        <translation>创建任务</translation>
    </message>
    <message>
        <source>Make a task as the fields describe.</source>
        <translation>按各字段的设置创建任务。</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>开销</translation>
    </message>
    <message>
        <source>Priority</source>
        <translation>优先级</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>目标</translation>
    </message>
    <message>
        <source>After</source>
        <translation>前置</translation>
    </message>
    <message>
        <source>Selected task</source>
        <translation>所选任务</translation>
    </message>
    <message>
        <source>Launch</source>
        <translation>启动</translation>
    </message>
    <message>
        <source>Let go of a held task. It is queued once its prerequisites are done.</source>
        <translation>放行挂起的任务。其前置任务完成后，它就会入队。</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Its body will be skipped. It must still be launched, and still releases its subsequents.</source>
        <translation>其任务体将被跳过。它仍须启动，也仍会放行其后续任务。</translation>
    </message>
    <message>
        <source>Revive</source>
        <translation>恢复</translation>
    </message>
    <message>
        <source>Undo a cancel, if no thread has taken the task yet.</source>
        <translation>撤销取消操作，前提是还没有线程取走该任务。</translation>
    </message>
    <message>
        <source>Expedite</source>
        <translation>加急</translation>
    </message>
    <message>
        <source>The game thread claims a Scheduled task and runs it now. Pause the threads to catch one.</source>
        <translation>游戏线程认领一个 Scheduled 任务并立即运行。暂停线程才好抓到这样的任务。</translation>
    </message>
    <message>
        <source>Pause threads</source>
        <translation>暂停线程</translation>
    </message>
    <message>
        <source>Each thread finishes the task that it is in, and takes no other.</source>
        <translation>每个线程完成手头的任务后，不再领取新任务。</translation>
    </message>
    <message>
        <source>Run one task</source>
        <translation>运行一个任务</translation>
    </message>
    <message>
        <source>Let one queued task through the pause.</source>
        <translation>在暂停期间放行一个排队的任务。</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>清空</translation>
    </message>
    <message>
        <source>Forget all the tasks.</source>
        <translation>清除所有任务。</translation>
    </message>
    <message>
        <source>%1, held</source>
        <translation>%1，已挂起</translation>
    </message>
    <message>
        <source>The playground&apos;s tasks</source>
        <translation>演练场的任务</translation>
    </message>
    <message>
        <source>Task</source>
        <translation>任务</translation>
    </message>
    <message>
        <source>State</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>Make a task, then launch, cancel, revive or expedite it. The task inspector shows its states.</source>
        <translation>创建一个任务，然后启动、取消、恢复或加急。“任务细节”面板会显示它的各个状态。</translation>
    </message>
    <message>
        <source>Task %1</source>
        <translation>任务 %1</translation>
    </message>
    <message>
        <source>nothing</source>
        <translation>无</translation>
    </message>
    <message>
        <source>%1 tasks</source>
        <translation>%1 个任务</translation>
    </message>
</context>
<context>
    <name>fl::PopPictures</name>
    <message>
        <source>Before and after</source>
        <translation>前后对比</translation>
    </message>
    <message>
        <source>Before: frame %1</source>
        <translation>之前：第 %1 帧</translation>
    </message>
    <message>
        <source>After: frame %1</source>
        <translation>之后：第 %1 帧</translation>
    </message>
    <message>
        <source>The submitted draws, without shadows. The dashes are round the pixels that changed. Click to switch between this part and the whole picture.</source>
        <translation>已提交的绘制调用，不含阴影。虚线圈出了发生变化的像素。点击可在此局部与完整画面之间切换。</translation>
    </message>
</context>
<context>
    <name>fl::PopsView</name>
    <message>
        <source>Plays while you pilot the game camera. Its path becomes the camera&apos;s flight, which is then flown and searched.</source>
        <translation>一边播放，一边由你操控游戏相机。其路径将成为相机的飞行路线，随后会沿路线飞行并查找跳变。</translation>
    </message>
    <message>
        <source>Fly and find pops</source>
        <translation>飞行并查找跳变</translation>
    </message>
    <message>
        <source>Runs the camera&apos;s flight at full speed, with the scene and CVars as they are now.</source>
        <translation>使用当前的场景和 CVar，全速运行相机的飞行路线。</translation>
    </message>
    <message>
        <source>Find in history</source>
        <translation>在历史中查找</translation>
    </message>
    <message>
        <source>Searches the frames that history holds, however the camera moved in them.</source>
        <translation>在历史保留的帧中查找，无论相机在其中如何移动。</translation>
    </message>
    <message>
        <source>Pops</source>
        <translation>跳变</translation>
    </message>
    <message>
        <source>Pixels</source>
        <translation>像素</translation>
    </message>
    <message>
        <source>Those that the pop changed.</source>
        <translation>跳变改变的像素数。</translation>
    </message>
    <message>
        <source>Frame</source>
        <translation>帧</translation>
    </message>
    <message>
        <source>The first that shows it.</source>
        <translation>出现该跳变的第一帧。</translation>
    </message>
    <message>
        <source>Primitive</source>
        <translation>图元</translation>
    </message>
    <message>
        <source>%1, instance %2</source>
        <translation>%1，实例 %2</translation>
    </message>
    <message>
        <source>What happens</source>
        <translation>现象</translation>
    </message>
    <message>
        <source>Cause</source>
        <translation>原因</translation>
    </message>
    <message>
        <source>For what appears, why it was missing from the frame before.</source>
        <translation>对于突然出现的对象，说明它为何在前一帧中缺失。</translation>
    </message>
    <message>
        <source>Finding pops</source>
        <translation>正在查找跳变</translation>
    </message>
    <message>
        <source>Nothing popped in these frames.</source>
        <translation>这些帧中没有跳变。</translation>
    </message>
    <message>
        <source>A pop is something that appears, disappears or switches LOD on screen. Record a flight, or search the frames that have already run.</source>
        <translation>跳变是指物体在屏幕上突然出现、消失或切换 LOD。请录制飞行路线，或在已运行的帧中查找。</translation>
    </message>
    <message>
        <source>The picture before and after a pop is shown here.</source>
        <translation>跳变前后的画面会显示在这里。</translation>
    </message>
    <message>
        <source>%1 in frame %2:</source>
        <translation>第 %2 帧中的 %1：</translation>
    </message>
    <message>
        <source>Drawing the pop</source>
        <translation>正在绘制跳变</translation>
    </message>
    <message>
        <source>History no longer holds these frames. Fly again to see them.</source>
        <translation>历史中已没有这些帧。再飞行一次即可查看。</translation>
    </message>
    <message>
        <source>The flight is as long as it can be. Stop to keep it.</source>
        <translation>飞行路线已达最大长度。停止录制即可保留。</translation>
    </message>
    <message>
        <source>Recording. In the game view, drag to look round, and fly with W, A, S, D, Q and E.</source>
        <translation>正在录制。在游戏视图中，拖动可环视，用 W、A、S、D、Q、E 飞行。</translation>
    </message>
    <message>
        <source>Flying…</source>
        <translation>正在飞行…</translation>
    </message>
    <message>
        <source>Comparing each frame with the next…</source>
        <translation>正在逐帧与下一帧对比…</translation>
    </message>
    <message>
        <source>The scene has no active camera.</source>
        <translation>场景中没有激活的相机。</translation>
    </message>
    <message>
        <source>The camera has a flight.</source>
        <translation>相机已有飞行路线。</translation>
    </message>
    <message>
        <source>The camera has no flight yet.</source>
        <translation>相机还没有飞行路线。</translation>
    </message>
    <message>
        <source>Found %1 in frames %2 to %3 of %4. Pixels are of a %5×%6 picture.</source>
        <translation>在 %4 的第 %2 至 %3 帧中发现 %1 处。像素数以 %5×%6 的画面为准。</translation>
    </message>
    <message>
        <source>The largest %1 are listed.</source>
        <translation>仅列出最大的 %1 处。</translation>
    </message>
    <message>
        <source>History could not hold the start of the flight.</source>
        <translation>历史未能容纳飞行的开头部分。</translation>
    </message>
    <message>
        <source>Stop and find pops</source>
        <translation>停止并查找跳变</translation>
    </message>
    <message>
        <source>Record a flight</source>
        <translation>录制飞行路线</translation>
    </message>
</context>
<context>
    <name>fl::PosePreview</name>
    <message>
        <source>Preview</source>
        <translation>预览</translation>
    </message>
    <message>
        <source>Nothing to preview</source>
        <translation>没有可预览的内容</translation>
    </message>
</context>
<context>
    <name>fl::ProfileMenu</name>
    <message>
        <source>&amp;Profile</source>
        <translation>分析(&amp;P)</translation>
    </message>
    <message>
        <source>There are no hitches</source>
        <translation>没有卡顿</translation>
    </message>
    <message>
        <source>Next &amp;hitch</source>
        <translation>下一个卡顿(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Previous hitch</source>
        <translation>上一个卡顿(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Find in the timeline</source>
        <translation>在时间轴中查找(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Compare with…</source>
        <translation>对比(&amp;C)…</translation>
    </message>
    <message>
        <source>Ne&amp;xt open source</source>
        <translation>下一个已打开的来源(&amp;X)</translation>
    </message>
    <message>
        <source>&amp;Next frame</source>
        <translation>下一帧(&amp;N)</translation>
    </message>
    <message>
        <source>P&amp;revious frame</source>
        <translation>上一帧(&amp;R)</translation>
    </message>
    <message>
        <source>Use the chosen timer as the frame &amp;marker</source>
        <translation>将所选计时器用作帧标记(&amp;M)</translation>
    </message>
    <message>
        <source>C&amp;lose the trace</source>
        <translation>关闭跟踪(&amp;L)</translation>
    </message>
</context>
<context>
    <name>fl::ProfiledSource</name>
    <message>
        <source>Frame %1</source>
        <translation>第 %1 帧</translation>
    </message>
    <message>
        <source>The mean of frames %1 to %2</source>
        <translation>第 %1 至 %2 帧的平均值</translation>
    </message>
    <message>
        <source>The selected range of %1</source>
        <translation>所选的 %1 范围</translation>
    </message>
    <message>
        <source>The whole file</source>
        <translation>整个文件</translation>
    </message>
    <message>
        <source>The mean of %1 frames of about the median length</source>
        <translation>长度接近中位数的 %1 帧的平均值</translation>
    </message>
</context>
<context>
    <name>fl::ProsePane</name>
    <message>
        <source>The fix</source>
        <translation>修复</translation>
    </message>
    <message>
        <source>Counts</source>
        <translation>计数</translation>
    </message>
    <message>
        <source>Times, which are FrameLens&apos;s own</source>
        <translation>耗时（FrameLens 自身的）</translation>
    </message>
    <message>
        <source>Where</source>
        <translation>位置</translation>
    </message>
    <message>
        <source>What to do</source>
        <translation>处理方法</translation>
    </message>
    <message>
        <source>In Unreal</source>
        <translation>在 Unreal 中</translation>
    </message>
    <message>
        <source>Applied</source>
        <translation>已应用</translation>
    </message>
    <message>
        <source>What it gives up</source>
        <translation>它牺牲了什么</translation>
    </message>
    <message>
        <source>What changed, in Unreal&apos;s terms</source>
        <translation>改动内容（按 Unreal 的说法）</translation>
    </message>
    <message>
        <source>Not applied</source>
        <translation>未应用</translation>
    </message>
    <message>
        <source>Frame %1, before and after</source>
        <translation>第 %1 帧，之前与之后</translation>
    </message>
    <message>
        <source>and %1 more</source>
        <translation>以及其他 %1 个</translation>
    </message>
    <message>
        <source>Evidence</source>
        <translation>证据</translation>
    </message>
    <message>
        <source>What it is</source>
        <translation>含义</translation>
    </message>
</context>
<context>
    <name>fl::RecordingDetailMenu</name>
    <message>
        <source>Recording &amp;detail</source>
        <translation>记录详细程度(&amp;D)</translation>
    </message>
    <message>
        <source>Record the &amp;tasks and spans of single components</source>
        <translation>记录单个组件的任务和区间(&amp;T)</translation>
    </message>
    <message>
        <source>Record &amp;marks, end-of-frame lists and render commands</source>
        <translation>记录标记、帧末列表和渲染命令(&amp;M)</translation>
    </message>
</context>
<context>
    <name>fl::RenderQueueView</name>
    <message>
        <source>the world</source>
        <translation>世界</translation>
    </message>
    <message>
        <source>%1, at once</source>
        <translation>%1，立即发送</translation>
    </message>
    <message>
        <source>Render commands</source>
        <translation>渲染命令</translation>
    </message>
    <message>
        <source>State</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>At the cursor. Commands wait in the queue until SceneUpdate carries them out, in this order.</source>
        <translation>游标处的状态。命令在队列中等待，直到 SceneUpdate 按此顺序执行它们。</translation>
    </message>
    <message>
        <source>not yet</source>
        <translation>未发送</translation>
    </message>
    <message>
        <source>queued</source>
        <translation>已入队</translation>
    </message>
    <message>
        <source>done</source>
        <translation>已完成</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>命令</translation>
    </message>
    <message>
        <source>Sender</source>
        <translation>发送方</translation>
    </message>
    <message>
        <source>Sent on</source>
        <translation>发送线程</translation>
    </message>
    <message>
        <source>A flush&apos;s commands take effect in the order of their components, whichever thread sent them. Others are sent at once, and keep their order.</source>
        <translation>刷新产生的命令按其组件的顺序生效，与由哪个线程发送无关。其他命令立即发送，并保持原有顺序。</translation>
    </message>
    <message>
        <source>Values</source>
        <translation>值</translation>
    </message>
    <message>
        <source>A command carries copies, so the render side never reads a component.</source>
        <translation>命令携带的是副本，因此渲染侧从不读取组件。</translation>
    </message>
    <message>
        <source>No render command yet. Most are sent by the Flush phase.</source>
        <translation>还没有渲染命令。大多数命令由 Flush 阶段发送。</translation>
    </message>
    <message>
        <source>Listing render commands</source>
        <translation>正在列出渲染命令</translation>
    </message>
    <message>
        <source>%1 queued, %2 done  ·  in order of effect: a flush&apos;s go by component</source>
        <translation>%1 条已入队，%2 条已完成  ·  按生效顺序排列：刷新产生的命令按组件排序</translation>
    </message>
</context>
<context>
    <name>fl::ReportButton</name>
    <message>
        <source>Export</source>
        <translation>导出</translation>
    </message>
    <message>
        <source>As one &amp;HTML page, with pictures…</source>
        <translation>导出为单个 HTML 页面，含图片(&amp;H)…</translation>
    </message>
    <message>
        <source>HTML pages (*.html)</source>
        <translation>HTML 页面 (*.html)</translation>
    </message>
    <message>
        <source>As &amp;CSV…</source>
        <translation>导出为 CSV(&amp;C)…</translation>
    </message>
    <message>
        <source>CSV files (*.csv)</source>
        <translation>CSV 文件 (*.csv)</translation>
    </message>
    <message>
        <source>The result was replaced before it could be exported.</source>
        <translation>结果在导出之前已被替换。</translation>
    </message>
</context>
<context>
    <name>fl::SceneStore</name>
    <message>
        <source>Untitled</source>
        <translation>未命名</translation>
    </message>
    <message>
        <source>%1 The scene was not saved, and any file of that name is as it was.</source>
        <translation>%1 场景未保存，同名文件（如有）保持原样。</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>已保存 %1</translation>
    </message>
    <message>
        <source>Autosave has failed, so save your work yourself. %1</source>
        <translation>自动保存失败，请自行保存你的工作。%1</translation>
    </message>
    <message>
        <source>Reading %1</source>
        <translation>正在读取 %1</translation>
    </message>
    <message>
        <source>Import %1</source>
        <translation>导入 %1</translation>
    </message>
    <message>
        <source>%1

Magenta boxes stand in for what is missing, and saving keeps the reference and your edits. Locate… in the Assets panel finds a file that has moved.</source>
        <translation>%1

缺失的内容以品红色方盒代替，保存时会保留引用和你的编辑。“资产”面板中的“定位…”可找回已移动的文件。</translation>
    </message>
    <message>
        <source>Imported %1. Actors added: %2; removed: %3</source>
        <translation>已导入 %1。添加的 Actor：%2；移除的：%3</translation>
    </message>
</context>
<context>
    <name>fl::SelectionBand</name>
    <message>
        <source>Selected component</source>
        <translation>所选组件</translation>
    </message>
    <message>
        <source>index %1</source>
        <translation>索引 %1</translation>
    </message>
    <message>
        <source>no index</source>
        <translation>无索引</translation>
    </message>
    <message>
        <source>R</source>
        <translation>R</translation>
    </message>
    <message>
        <source>T</source>
        <translation>T</translation>
    </message>
    <message>
        <source>D</source>
        <translation>D</translation>
    </message>
    <message>
        <source>Render state</source>
        <translation>渲染状态</translation>
    </message>
    <message>
        <source>Transform</source>
        <translation>变换</translation>
    </message>
    <message>
        <source>Dynamic data</source>
        <translation>动态数据</translation>
    </message>
    <message>
        <source>Dirty:</source>
        <translation>脏标记：</translation>
    </message>
    <message>
        <source>Select a component or a slot to see them point at each other.</source>
        <translation>选择一个组件或槽位，查看它们如何互相指向。</translation>
    </message>
    <message>
        <source>%1 is dirty. %2</source>
        <translation>%1已标脏。%2</translation>
    </message>
    <message>
        <source>%1 is clean. When it is dirty: %2</source>
        <translation>%1未标脏。标脏时：%2</translation>
    </message>
    <message>
        <source>%1
A component keeps its state and its index in the list, and that slot points back at it. So finding or clearing it needs no search.</source>
        <translation>%1
组件保存着自己的状态和在列表中的索引，而该槽位又指回组件。因此查找或清除它都无需搜索。</translation>
    </message>
</context>
<context>
    <name>fl::Session</name>
    <message>
        <source>Running up to frame %1</source>
        <translation>正在运行至第 %1 帧</translation>
    </message>
</context>
<context>
    <name>fl::ShapedTree</name>
    <message>
        <source>Making the tree</source>
        <translation>正在生成树</translation>
    </message>
</context>
<context>
    <name>fl::SlotGrid</name>
    <message>
        <source>Parallel list</source>
        <translation>并行列表</translation>
    </message>
    <message>
        <source>Game-thread list</source>
        <translation>游戏线程列表</translation>
    </message>
    <message>
        <source>empty</source>
        <translation>空</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1和 %2</translation>
    </message>
    <message>
        <source>1 entry</source>
        <translation>1 个条目</translation>
    </message>
    <message>
        <source>%1 entries</source>
        <translation>%1 个条目</translation>
    </message>
    <message>
        <source>1 hole</source>
        <translation>1 个空洞</translation>
    </message>
    <message>
        <source>%1 holes</source>
        <translation>%1 个空洞</translation>
    </message>
    <message>
        <source>flushing: %1 of %2 done</source>
        <translation>正在刷新：已完成 %1 / %2</translation>
    </message>
    <message>
        <source>%1 is on slot %2</source>
        <translation>%1 正在处理槽位 %2</translation>
    </message>
    <message>
        <source>below: slots %1 to %2  ·  drag the strip; the wheel zooms</source>
        <translation>下方：槽位 %1 至 %2  ·  拖动条带；滚轮缩放</translation>
    </message>
    <message>
        <source>the whole list  ·  the wheel zooms</source>
        <translation>整个列表  ·  滚轮缩放</translation>
    </message>
    <message>
        <source>skipped</source>
        <translation>已跳过</translation>
    </message>
    <message>
        <source>%1  %2</source>
        <translation>%1  %2</translation>
    </message>
    <message>
        <source>hole: %1</source>
        <translation>空洞：%1</translation>
    </message>
    <message>
        <source>%1: %2
Unreal calls it %3.</source>
        <translation>%1：%2
在 Unreal 中名为 %3。</translation>
    </message>
    <message>
        <source>as the flush of frame %1 found it: %2. It has been emptied since</source>
        <translation>第 %1 帧刷新时的内容：%2。此后已清空</translation>
    </message>
    <message>
        <source>%1 marks  %2</source>
        <translation>%1 次标记  %2</translation>
    </message>
</context>
<context>
    <name>fl::SourceBar</name>
    <message>
        <source>Sources</source>
        <translation>来源</translation>
    </message>
    <message>
        <source>Close the trace</source>
        <translation>关闭跟踪</translation>
    </message>
</context>
<context>
    <name>fl::SpanInspector</name>
    <message>
        <source>Arguments</source>
        <translation>参数</translation>
    </message>
    <message>
        <source>Area: %1</source>
        <translation>领域：%1</translation>
    </message>
    <message>
        <source>CVars that bear on it</source>
        <translation>相关的 CVar</translation>
    </message>
    <message>
        <source>What this timer measures</source>
        <translation>此计时器测量的内容</translation>
    </message>
    <message>
        <source>Choose a span or a timer to see what it measures.</source>
        <translation>选择一个区间或计时器，查看它测量的内容。</translation>
    </message>
    <message>
        <source>Runs this mechanism in FrameLens&apos;s own engine, beside this trace, which keeps your place.</source>
        <translation>在 FrameLens 自己的引擎中运行此机制；此跟踪保持打开，并保留你的位置。</translation>
    </message>
    <message>
        <source>%1 in the mean frame, in %L2 calls.</source>
        <translation>平均每帧 %1，调用 %L2 次。</translation>
    </message>
    <message>
        <source>%1 in all, in %L2 calls.</source>
        <translation>总计 %1，调用 %L2 次。</translation>
    </message>
    <message>
        <source>It is a known wait, and is not counted as work.</source>
        <translation>这是已知等待，不计为工作。</translation>
    </message>
    <message>
        <source>Task: %1</source>
        <translation>任务：%1</translation>
    </message>
    <message>
        <source>The selected span</source>
        <translation>所选区间</translation>
    </message>
    <message>
        <source>%1 on %2, from %3 into the trace.</source>
        <translation>在 %2 上耗时 %1，始于追踪的 %3 处。</translation>
    </message>
    <message>
        <source>See it running in %1</source>
        <translation>在 %1 中查看其运行</translation>
    </message>
    <message>
        <source>In Unreal</source>
        <translation>在 Unreal 中</translation>
    </message>
    <message>
        <source>In short</source>
        <translation>概要</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>方法</translation>
    </message>
</context>
<context>
    <name>fl::StatOverlay</name>
    <message>
        <source>Stats</source>
        <translation>统计数据</translation>
    </message>
    <message>
        <source>Calls</source>
        <translation>调用次数</translation>
    </message>
    <message>
        <source>Frame %1</source>
        <translation>第 %1 帧</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>平均</translation>
    </message>
    <message>
        <source>Most</source>
        <translation>最大</translation>
    </message>
    <message>
        <source>%L1 ms</source>
        <translation>%L1 ms</translation>
    </message>
    <message>
        <source>Adding up stats</source>
        <translation>正在汇总统计数据</translation>
    </message>
    <message>
        <source>%1 more lines do not fit. Click a heading to hide its group.</source>
        <translation>还有 %1 行显示不下。点击标题可隐藏其分组。</translation>
    </message>
    <message>
        <source>The last whole frame up to the cursor, and the mean and the most of the %1 frames up to it. Times are summed over threads. Click a heading to hide its group.</source>
        <translation>截至游标的最后一个完整帧，以及截至该帧的 %1 帧的平均值和最大值。耗时为各线程之和。点击标题可隐藏其分组。</translation>
    </message>
</context>
<context>
    <name>fl::StateDiagram</name>
    <message>
        <source>Task states</source>
        <translation>任务状态</translation>
    </message>
    <message>
        <source>← cancel  → revive
↗ dequeue</source>
        <translation>← 取消  → 恢复
↗ 出队</translation>
    </message>
    <message>
        <source>The filled states and the bold arrows are this task&apos;s path. Click a state to see its flag bits.</source>
        <translation>填色的状态和加粗的箭头是此任务经过的路径。点击状态可查看其标志位。</translation>
    </message>
    <message>
        <source>%1, whose flag bits are %2 as a number
%3</source>
        <translation>%1，其标志位的数值为 %2
%3</translation>
    </message>
</context>
<context>
    <name>fl::StatisticsView</name>
    <message>
        <source>Waits</source>
        <translation>等待</translation>
    </message>
    <message>
        <source>Statistics</source>
        <translation>统计</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>筛选</translation>
    </message>
    <message>
        <source>Filter the timers</source>
        <translation>筛选计时器</translation>
    </message>
    <message>
        <source>Part of a timer&apos;s name, or of its thread&apos;s</source>
        <translation>计时器名称或其线程名称的一部分</translation>
    </message>
    <message>
        <source>Also list waits, idle time, and FrameLens&apos;s own time.</source>
        <translation>同时列出等待、空闲时间和 FrameLens 自身的时间。</translation>
    </message>
    <message>
        <source>Export CSV…</source>
        <translation>导出 CSV…</translation>
    </message>
    <message>
        <source>No such timers here.</source>
        <translation>此处没有这样的计时器。</translation>
    </message>
    <message>
        <source>Export statistics</source>
        <translation>导出统计</translation>
    </message>
    <message>
        <source>CSV (*.csv)</source>
        <translation>CSV (*.csv)</translation>
    </message>
    <message>
        <source>Thread</source>
        <translation>线程</translation>
    </message>
    <message>
        <source>%1 threads</source>
        <translation>%1 个线程</translation>
    </message>
    <message>
        <source>Calls</source>
        <translation>调用次数</translation>
    </message>
    <message>
        <source>Those that began in what is summed.</source>
        <translation>在所统计范围内开始的调用。</translation>
    </message>
    <message>
        <source>Per call</source>
        <translation>每次调用</translation>
    </message>
    <message>
        <source>Its inclusive time over its calls.</source>
        <translation>其包含时间除以调用次数。</translation>
    </message>
    <message>
        <source>Inclusive</source>
        <translation>包含时间</translation>
    </message>
    <message>
        <source>On all threads, without FrameLens&apos;s own time and what was descheduled.</source>
        <translation>所有线程合计，不含 FrameLens 自身的时间和被调度出去的时间。</translation>
    </message>
    <message>
        <source>Exclusive</source>
        <translation>独占时间</translation>
    </message>
    <message>
        <source>The same, without the spans inside it.</source>
        <translation>同前，但不含其内部的区间。</translation>
    </message>
    <message>
        <source>Median</source>
        <translation>中位数</translation>
    </message>
    <message>
        <source>Of whole spans, also those that a range cuts. Of millions it is a sample&apos;s.</source>
        <translation>按完整区间计算，包括被范围截断的区间。数以百万计时取自样本。</translation>
    </message>
    <message>
        <source>p95</source>
        <translation>p95</translation>
    </message>
    <message>
        <source>95% of its spans took this long or less.</source>
        <translation>它有 95% 的区间不超过此时长。</translation>
    </message>
    <message>
        <source>Max</source>
        <translation>最大</translation>
    </message>
    <message>
        <source>A double click on the row goes to this span.</source>
        <translation>双击该行可转到此区间。</translation>
    </message>
    <message>
        <source>Area</source>
        <translation>领域</translation>
    </message>
    <message>
        <source>By its name, or by what it runs inside.</source>
        <translation>依据其名称，或它运行于其中的计时器。</translation>
    </message>
</context>
<context>
    <name>fl::StatusLine</name>
    <message>
        <source>The frames that can be scrubbed to. Past the budget, which the Run menu sets, the oldest are dropped.</source>
        <translation>可以回看的帧。超出预算（在“运行”菜单中设置）后，最早的帧会被丢弃。</translation>
    </message>
    <message>
        <source>Breakpoint: %1 (F5 visits %2 more).</source>
        <translation>断点：%1（按 F5 查看其余 %2 处）。</translation>
    </message>
    <message>
        <source>Breakpoint: %1.</source>
        <translation>断点：%1。</translation>
    </message>
    <message>
        <source>This capture is not whole</source>
        <translation>此捕获文件不完整</translation>
    </message>
    <message>
        <source>This capture can be viewed, but not run</source>
        <translation>此捕获文件可以查看，但不能运行</translation>
    </message>
    <message>
        <source>Showing history; the engine is at frame %1</source>
        <translation>正在显示历史；引擎位于第 %1 帧</translation>
    </message>
    <message>
        <source>Recording less: %1 ms, %2 MB a frame</source>
        <translation>精简记录：每帧 %1 ms，%2 MB</translation>
    </message>
    <message>
        <source>Recording: %1 ms, %2 MB a frame</source>
        <translation>记录：每帧 %1 ms，%2 MB</translation>
    </message>
    <message>
        <source>Tasks %1  ·  visible in the first view %2 of %3  ·  draw commands of all views %4, merged into %5  ·  poses evaluated %6</source>
        <translation>任务 %1  ·  第一个视图中可见 %2 / %3  ·  所有视图的绘制命令 %4，合批为 %5  ·  已求值姿势 %6</translation>
    </message>
    <message>
        <source>Tasks %1  ·  visible primitives %2 of %3  ·  draw commands %4, merged into %5  ·  poses evaluated %6</source>
        <translation>任务 %1  ·  可见图元 %2 / %3  ·  绘制命令 %4，合批为 %5  ·  已求值姿势 %6</translation>
    </message>
    <message>
        <source>Tasks so far %1</source>
        <translation>目前任务数 %1</translation>
    </message>
    <message>
        <source>FreezeRendering holds the culling view</source>
        <translation>FreezeRendering 已冻结剔除视图</translation>
    </message>
    <message>
        <source>%1 = %2 is not Unreal&apos;s behaviour</source>
        <translation>%1 = %2 不是 Unreal 的行为</translation>
    </message>
    <message>
        <source>Capture: frames %1 to %2, %3 MiB</source>
        <translation>捕获文件：第 %1 至 %2 帧，%3 MiB</translation>
    </message>
    <message>
        <source>History: frames %1 to %2, %3 of %4 MiB</source>
        <translation>历史：第 %1 至 %2 帧，%3 / %4 MiB</translation>
    </message>
    <message>
        <source>Chosen: %1 to %2  ·  %3</source>
        <translation>已选：%1 至 %2  ·  %3</translation>
    </message>
    <message>
        <source>The processor time, on all threads, and the memory that recording has taken in each of the last 60 frames, on average. Snapshots and bookkeeping are timed. Events are counted, and priced by a measurement at start-up. Run › Recording detail lowers the cost.</source>
        <translation>最近 60 帧中，记录平均每帧占用的处理器时间（所有线程合计）和内存。快照和簿记的耗时为实测；事件只计数，再按启动时测得的单次开销折算。可通过“运行 › 记录详细程度”降低开销。</translation>
    </message>
</context>
<context>
    <name>fl::SumsSlot</name>
    <message>
        <source>Summing spans</source>
        <translation>正在汇总区间</translation>
    </message>
</context>
<context>
    <name>fl::SumsView</name>
    <message>
        <source>What is summed</source>
        <translation>汇总的内容</translation>
    </message>
    <message>
        <source>The selection is a range that is dragged on the timeline&apos;s ruler, or the frames that are chosen in the strip with Shift and a drag, or else the current frame.</source>
        <translation>选区是在时间线标尺上拖出的范围，或在帧条中按住 Shift 拖动选出的帧，否则为当前帧。</translation>
    </message>
    <message>
        <source>Selection</source>
        <translation>选区</translation>
    </message>
    <message>
        <source>All frames</source>
        <translation>所有帧</translation>
    </message>
    <message>
        <source>%1. The tree was cut at %2 nodes.</source>
        <translation>%1。树在 %2 个节点处被截断。</translation>
    </message>
</context>
<context>
    <name>fl::SweepPane</name>
    <message>
        <source>What to plot</source>
        <translation>绘图内容</translation>
    </message>
    <message>
        <source>The threads&apos; times</source>
        <translation>各线程的耗时</translation>
    </message>
    <message>
        <source>Time in %1</source>
        <translation>%1 的耗时</translation>
    </message>
    <message>
        <source>In an average frame</source>
        <translation>平均每帧</translation>
    </message>
    <message>
        <source>Frame</source>
        <translation>帧</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>游戏</translation>
    </message>
    <message>
        <source>Render</source>
        <translation>渲染</translation>
    </message>
    <message>
        <source>RHI</source>
        <translation>RHI</translation>
    </message>
    <message>
        <source>Workers</source>
        <translation>工作线程</translation>
    </message>
    <message>
        <source>%1 ms</source>
        <translation>%1 ms</translation>
    </message>
</context>
<context>
    <name>fl::SweepPlot</name>
    <message>
        <source>Sweep</source>
        <translation>参数扫描</translation>
    </message>
    <message>
        <source>%1 = %2</source>
        <translation>%1 = %2</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
</context>
<context>
    <name>fl::Table</name>
    <message>
        <source>&amp;Copy the row</source>
        <translation>复制此行(&amp;C)</translation>
    </message>
    <message>
        <source>Copy &amp;all rows</source>
        <translation>复制所有行(&amp;A)</translation>
    </message>
</context>
<context>
    <name>fl::TableEditor</name>
    <message>
        <source>Add a row</source>
        <translation>添加一行</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>重置</translation>
    </message>
    <message>
        <source>Remove this row</source>
        <translation>移除此行</translation>
    </message>
    <message>
        <source>Multiple values</source>
        <translation>多个值</translation>
    </message>
</context>
<context>
    <name>fl::TaskInspector</name>
    <message>
        <source>Queued tasks at the timeline&apos;s marker, %1</source>
        <translation>时间轴标记处（%1）排队的任务</translation>
    </message>
    <message>
        <source>Queued tasks, just as it was queued</source>
        <translation>它刚入队时排队的任务</translation>
    </message>
    <message>
        <source>Queued tasks at the cursor, %1</source>
        <translation>游标处（%1）排队的任务</translation>
    </message>
    <message>
        <source>Queued tasks now</source>
        <translation>当前排队的任务</translation>
    </message>
    <message>
        <source>Shares of the loop</source>
        <translation>循环的分工</translation>
    </message>
    <message>
        <source>Click a task in the timeline to see what it waited for, its states and its dependencies.</source>
        <translation>在时间轴中点击任务，查看它等待了什么，以及它的状态和依赖关系。</translation>
    </message>
    <message>
        <source>%1 on %2</source>
        <translation>%1，在 %2 上</translation>
    </message>
    <message>
        <source>Not started</source>
        <translation>未开始</translation>
    </message>
    <message>
        <source>%1, in the playground</source>
        <translation>%1，位于演练场</translation>
    </message>
    <message>
        <source>%1, in frame %2</source>
        <translation>%1，第 %2 帧</translation>
    </message>
    <message>
        <source>Why did it start so late?</source>
        <translation>它为什么这么晚才开始？</translation>
    </message>
    <message>
        <source>What keeps it?</source>
        <translation>它在等什么？</translation>
    </message>
    <message>
        <source>Dependencies  ( [ and ] follow them )</source>
        <translation>依赖关系（按 [ 和 ] 跳转）</translation>
    </message>
    <message>
        <source>Dependencies</source>
        <translation>依赖关系</translation>
    </message>
    <message>
        <source>It has none, and no task depends on it.</source>
        <translation>它没有依赖，也没有任务依赖它。</translation>
    </message>
    <message>
        <source>States</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>Act</source>
        <translation>操作</translation>
    </message>
    <message>
        <source>New state</source>
        <translation>新状态</translation>
    </message>
    <message>
        <source>By</source>
        <translation>执行者</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>The parallel loop %1</source>
        <translation>并行循环 %1</translation>
    </message>
    <message>
        <source>%1 items, %2</source>
        <translation>%1 项，%2</translation>
    </message>
    <message>
        <source>Pre-work</source>
        <translation>预先工作</translation>
    </message>
    <message>
        <source>%1 items</source>
        <translation>%1 项</translation>
    </message>
    <message>
        <source>Waiting</source>
        <translation>等待</translation>
    </message>
    <message>
        <source>Priority</source>
        <translation>优先级</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>游戏</translation>
    </message>
    <message>
        <source>Render</source>
        <translation>渲染</translation>
    </message>
    <message>
        <source>RHI</source>
        <translation>RHI</translation>
    </message>
    <message>
        <source>Workers</source>
        <translation>工作线程</translation>
    </message>
    <message>
        <source>%1 + %2 local</source>
        <translation>%1 + 本地 %2</translation>
    </message>
</context>
<context>
    <name>fl::TextField</name>
    <message>
        <source>Multiple values</source>
        <translation>多个值</translation>
    </message>
    <message>
        <source>Choose a colour</source>
        <translation>选择颜色</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>颜色</translation>
    </message>
    <message>
        <source>The names that the scene has</source>
        <translation>场景中已有的名称</translation>
    </message>
    <message>
        <source>Multiple</source>
        <translation>多个</translation>
    </message>
</context>
<context>
    <name>fl::TicksView</name>
    <message>
        <source>Ticks</source>
        <translation>Tick</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>开销</translation>
    </message>
    <message>
        <source>Its ticks, the tasks that they made, and their completions. The moves that an any-thread tick queues are applied later, in ApplyQueuedMoves, and are not in this.</source>
        <translation>包括它的 Tick、这些 Tick 创建的任务及其完成处理。任意线程 Tick 排入队列的移动稍后在 ApplyQueuedMoves 中应用，不计入此项。</translation>
    </message>
    <message>
        <source>Game thread</source>
        <translation>游戏线程</translation>
    </message>
    <message>
        <source>The part of the cost that the game thread bore.</source>
        <translation>开销中由游戏线程承担的部分。</translation>
    </message>
    <message>
        <source>Those that were due.</source>
        <translation>到期应执行的 Tick 数。</translation>
    </message>
    <message>
        <source>Moved</source>
        <translation>移动数</translation>
    </message>
    <message>
        <source>Components that its ticks moved, attached ones included.</source>
        <translation>被它的 Tick 移动的组件数，包括附加的组件。</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>组</translation>
    </message>
    <message>
        <source>The tick group that it ran in. &quot;Delayed&quot; means that a prerequisite made that later than it asked for.</source>
        <translation>它运行时所在的 Tick 组。“已推迟”表示前置 Tick 使它晚于所请求的组。</translation>
    </message>
    <message>
        <source>Interval</source>
        <translation>间隔</translation>
    </message>
    <message>
        <source>Prerequisites</source>
        <translation>前置 Tick</translation>
    </message>
    <message>
        <source>The components whose ticks must finish first.</source>
        <translation>必须先完成 Tick 的组件。</translation>
    </message>
    <message>
        <source>No tick to show.</source>
        <translation>没有可显示的 Tick。</translation>
    </message>
    <message>
        <source>By class</source>
        <translation>按类</translation>
    </message>
    <message>
        <source>By actor</source>
        <translation>按 Actor</translation>
    </message>
    <message>
        <source>By component</source>
        <translation>按组件</translation>
    </message>
    <message>
        <source>Group ticks</source>
        <translation>Tick 分组方式</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>筛选</translation>
    </message>
    <message>
        <source>Filter ticks</source>
        <translation>筛选 Tick</translation>
    </message>
    <message>
        <source>%1 (delayed)</source>
        <translation>%1（已推迟）</translation>
    </message>
    <message>
        <source>%1 and %2 more</source>
        <translation>%1 及其他 %2 个</translation>
    </message>
    <message>
        <source>Frame %1</source>
        <translation>第 %1 帧</translation>
    </message>
    <message>
        <source>The mean of frames %1 to %2</source>
        <translation>第 %1 至 %2 帧的平均值</translation>
    </message>
    <message>
        <source>Adding up ticks</source>
        <translation>正在汇总 Tick</translation>
    </message>
</context>
<context>
    <name>fl::TimelineCanvas</name>
    <message>
        <source>Timeline</source>
        <translation>时间轴</translation>
    </message>
    <message>
        <source>Drag here to select a range.</source>
        <translation>在此拖动可选择范围。</translation>
    </message>
    <message>
        <source>Drag here to select a range, or click to see the queues at that time.</source>
        <translation>在此拖动可选择范围，点击可查看该时刻的队列。</translation>
    </message>
    <message>
        <source>Frame %1: %2</source>
        <translation>第 %1 帧：%2</translation>
    </message>
    <message>
        <source>%1: %L2</source>
        <translation>%1：%L2</translation>
    </message>
    <message>
        <source>%1 on %2</source>
        <translation>%1，在 %2 上</translation>
    </message>
    <message>
        <source>An instant</source>
        <translation>瞬时事件</translation>
    </message>
    <message>
        <source>%1, in frame %2</source>
        <translation>%1，第 %2 帧</translation>
    </message>
    <message>
        <source>peak %1</source>
        <translation>峰值 %1</translation>
    </message>
    <message>
        <source>Frame %1</source>
        <translation>第 %1 帧</translation>
    </message>
    <message>
        <source>Frames</source>
        <translation>帧</translation>
    </message>
    <message>
        <source>Phases</source>
        <translation>阶段</translation>
    </message>
    <message>
        <source>%L1 µs</source>
        <translation>%L1 µs</translation>
    </message>
    <message>
        <source>%L1 ms</source>
        <translation>%L1 ms</translation>
    </message>
    <message>
        <source>%L1 s</source>
        <translation>%L1 s</translation>
    </message>
    <message>
        <source>cursor</source>
        <translation>游标</translation>
    </message>
    <message>
        <source>The file does not say when it ended. Its length is a guess, and is in no statistic.</source>
        <translation>文件没有给出它的结束时间。它的长度是推测的，不计入任何统计。</translation>
    </message>
    <message>
        <source>That is without %1 of bookkeeping, or off the processor.</source>
        <translation>其中不含记录开销或未获得处理器的 %1。</translation>
    </message>
    <message>
        <source>%1
A click folds or opens it, a drag moves it, and a right click offers more.</source>
        <translation>%1
单击可折叠或展开，拖动可移动，右键单击有更多选项。</translation>
    </message>
    <message>
        <source>&amp;Zoom to it</source>
        <translation>放大到它(&amp;Z)</translation>
    </message>
    <message>
        <source>Select its time as the &amp;range</source>
        <translation>将其时间选为范围(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Critical path up to it</source>
        <translation>到它为止的关键路径(&amp;C)</translation>
    </message>
    <message>
        <source>Move the lane &amp;down</source>
        <translation>下移泳道(&amp;D)</translation>
    </message>
    <message>
        <source>Move the lane &amp;up</source>
        <translation>上移泳道(&amp;U)</translation>
    </message>
    <message>
        <source>A &amp;new group…</source>
        <translation>新建分组(&amp;N)…</translation>
    </message>
    <message>
        <source>The group&apos;s name</source>
        <translation>分组名称</translation>
    </message>
    <message>
        <source>N&amp;one</source>
        <translation>无(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Open the lane</source>
        <translation>展开泳道(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Fold the lane</source>
        <translation>折叠泳道(&amp;F)</translation>
    </message>
    <message>
        <source>Un&amp;pin the lane</source>
        <translation>取消固定泳道(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Pin the lane to the top</source>
        <translation>将泳道固定到顶部(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Hide the lane</source>
        <translation>隐藏泳道(&amp;H)</translation>
    </message>
    <message>
        <source>Put the lane in a &amp;group</source>
        <translation>将泳道放入分组(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Show a hidden lane</source>
        <translation>显示隐藏的泳道(&amp;S)</translation>
    </message>
    <message>
        <source>Fold a&amp;ll threads</source>
        <translation>折叠所有线程(&amp;L)</translation>
    </message>
    <message>
        <source>R&amp;eset the lanes</source>
        <translation>重置泳道(&amp;E)</translation>
    </message>
    <message>
        <source>Bookmark %1</source>
        <translation>书签 %1</translation>
    </message>
    <message>
        <source>Add a &amp;bookmark here</source>
        <translation>在此添加书签(&amp;B)</translation>
    </message>
    <message>
        <source>Rename the &amp;bookmark…</source>
        <translation>重命名书签(&amp;B)…</translation>
    </message>
    <message>
        <source>The bookmark&apos;s name</source>
        <translation>书签名称</translation>
    </message>
    <message>
        <source>Re&amp;move the bookmark</source>
        <translation>移除书签(&amp;M)</translation>
    </message>
    <message>
        <source>The key B in the timeline adds one</source>
        <translation>在时间线中按 B 键可添加</translation>
    </message>
    <message>
        <source>Callers a&amp;nd callees</source>
        <translation>调用者与被调用者(&amp;N)</translation>
    </message>
    <message>
        <source>Light it in the &amp;timeline, and plot it</source>
        <translation>在时间线中高亮并绘制曲线(&amp;T)</translation>
    </message>
    <message>
        <source>Cop&amp;y its name</source>
        <translation>复制其名称(&amp;Y)</translation>
    </message>
    <message>
        <source>Bookmarks</source>
        <translation>书签</translation>
    </message>
    <message>
        <source>Log</source>
        <translation>日志</translation>
    </message>
    <message>
        <source>The game&apos;s, from this frame on. The Log panel has all</source>
        <translation>游戏自己的书签，从本帧起。日志面板中有全部</translation>
    </message>
</context>
<context>
    <name>fl::TimelinePane</name>
    <message>
        <source>Find (Ctrl+F)</source>
        <translation>查找（Ctrl+F）</translation>
    </message>
    <message>
        <source>Find a span</source>
        <translation>查找区间</translation>
    </message>
    <message>
        <source>Part of a span&apos;s name, or of its component&apos;s. Enter goes to the next, and Shift+Enter to the one before.</source>
        <translation>区间名称或其组件名称的一部分。Enter 转到下一个，Shift+Enter 转到上一个。</translation>
    </message>
    <message>
        <source>Critical path</source>
        <translation>关键路径</translation>
    </message>
    <message>
        <source>Show the chain that set the frame&apos;s length (C), or that up to the selected task (P).</source>
        <translation>显示决定帧时长的链（C），或截至所选任务的链（P）。</translation>
    </message>
    <message>
        <source>Counters</source>
        <translation>计数器</translation>
    </message>
    <message>
        <source>Choose the counter tracks.</source>
        <translation>选择计数器轨道。</translation>
    </message>
    <message>
        <source>Fit</source>
        <translation>适配</translation>
    </message>
    <message>
        <source>Zoom to fit. F frames the selection.</source>
        <translation>缩放至适合窗口。F 聚焦所选内容。</translation>
    </message>
    <message>
        <source>%1 found</source>
        <translation>找到 %1 个</translation>
    </message>
    <message>
        <source>%1 in frames %2 to %3</source>
        <translation>第 %2 至 %3 帧中有 %1 个</translation>
    </message>
    <message>
        <source>Flow</source>
        <translation>流</translation>
    </message>
    <message>
        <source>Zoom in to see them, or select a span.</source>
        <translation>放大或选中一个区间即可看到。</translation>
    </message>
    <message>
        <source>Into the selection</source>
        <translation>流入所选区间</translation>
    </message>
    <message>
        <source>[ goes to where it came from.</source>
        <translation>按 [ 转到其来源。</translation>
    </message>
    <message>
        <source>Out of it</source>
        <translation>流出所选区间</translation>
    </message>
    <message>
        <source>] goes to where it leads.</source>
        <translation>按 ] 转到其去向。</translation>
    </message>
    <message>
        <source>Prerequisite</source>
        <translation>前置任务</translation>
    </message>
    <message>
        <source>It had to complete first. [ goes to the one that completed last.</source>
        <translation>它必须先完成。按 [ 转到最后完成的那个。</translation>
    </message>
    <message>
        <source>Subsequent</source>
        <translation>后续任务</translation>
    </message>
    <message>
        <source>It waited for the selected task. ] goes to it.</source>
        <translation>它等待了所选任务。按 ] 转到它。</translation>
    </message>
    <message>
        <source>Parent</source>
        <translation>父任务</translation>
    </message>
    <message>
        <source>Its body made the selected task.</source>
        <translation>它的任务体创建了所选任务。</translation>
    </message>
    <message>
        <source>Nested</source>
        <translation>嵌套</translation>
    </message>
    <message>
        <source>The selected task&apos;s body made it.</source>
        <translation>它由所选任务的任务体创建。</translation>
    </message>
    <message>
        <source>Not yet queued</source>
        <translation>尚未入队</translation>
    </message>
    <message>
        <source>The selected task was made, but was held or had prerequisites. The solid line that follows is its time in a queue.</source>
        <translation>所选任务已创建，但被挂起或有前置任务。其后的实线是它在队列中的时间。</translation>
    </message>
    <message>
        <source>The chain that set the length.</source>
        <translation>决定时长的链。</translation>
    </message>
    <message>
        <source>Its wait for a thread</source>
        <translation>等待线程的时间</translation>
    </message>
    <message>
        <source>A step could have gone on, but was in a queue, or its thread had yet to wake.</source>
        <translation>某一步本可继续，但还在队列中，或其线程尚未唤醒。</translation>
    </message>
    <message>
        <source>Work</source>
        <translation>工作</translation>
    </message>
    <message>
        <source>Coloured by name. An instant is a thin line.</source>
        <translation>按名称着色。瞬时事件显示为细线。</translation>
    </message>
    <message>
        <source>Known wait</source>
        <translation>已知等待</translation>
    </message>
    <message>
        <source>Its name or its category says that it is one.</source>
        <translation>其名称或类别表明它是等待。</translation>
    </message>
    <message>
        <source>Coloured by name. Other frames than the cursor&apos;s are dimmed.</source>
        <translation>按名称着色。游标所在帧以外的帧会变暗。</translation>
    </message>
    <message>
        <source>Waiting</source>
        <translation>等待</translation>
    </message>
    <message>
        <source>Blocked on another thread, or looking for a task.</source>
        <translation>因等待其他线程而阻塞，或正在寻找任务。</translation>
    </message>
    <message>
        <source>Asleep</source>
        <translation>休眠</translation>
    </message>
    <message>
        <source>It had nothing to do, and gave up its core.</source>
        <translation>它无事可做，让出了核心。</translation>
    </message>
    <message>
        <source>FrameLens</source>
        <translation>FrameLens</translation>
    </message>
    <message>
        <source>The debugger&apos;s own bookkeeping, which a game would not have.</source>
        <translation>调试器自身的簿记工作，游戏中不会有。</translation>
    </message>
    <message>
        <source>Selected component</source>
        <translation>所选组件</translation>
    </message>
    <message>
        <source>Its spans are underlined.</source>
        <translation>它的区间带有下划线。</translation>
    </message>
    <message>
        <source>Descheduled</source>
        <translation>被调度出去</translation>
    </message>
    <message>
        <source>The system gave the processor to something else. It is no part of any time that is shown.</source>
        <translation>系统把处理器交给了别的程序。它不计入所显示的任何时间。</translation>
    </message>
    <message>
        <source>%1 found near this frame</source>
        <translation>此帧附近找到 %1 个</translation>
    </message>
    <message>
        <source>Lanes</source>
        <translation>泳道</translation>
    </message>
    <message>
        <source>A right click on a lane pins, hides, moves or groups it.</source>
        <translation>右键单击泳道可固定、隐藏、移动或分组。</translation>
    </message>
    <message>
        <source>Bookmarks</source>
        <translation>书签</translation>
    </message>
    <message>
        <source>Go to one. The key B in the timeline adds one.</source>
        <translation>转到某个书签。在时间线中按 B 键可添加。</translation>
    </message>
    <message>
        <source>The chosen timer&apos;s spans are outlined. Esc forgets it.</source>
        <translation>所选计时器的区间带有轮廓。按 Esc 取消。</translation>
    </message>
</context>
<context>
    <name>fl::TimelineView</name>
    <message>
        <source>1 frame</source>
        <translation>1 帧</translation>
    </message>
    <message>
        <source>%1 frames</source>
        <translation>%1 帧</translation>
    </message>
    <message>
        <source>Frames to fit</source>
        <translation>适配的帧数</translation>
    </message>
    <message>
        <source>How many frames to show side by side, up to the cursor&apos;s.</source>
        <translation>并排显示多少帧，截至游标所在帧。</translation>
    </message>
    <message>
        <source>Nothing has run yet. Play or step to record a frame.</source>
        <translation>尚未运行任何内容。播放或步进以记录一帧。</translation>
    </message>
    <message>
        <source>Searching the history</source>
        <translation>正在搜索历史</translation>
    </message>
    <message>
        <source>Nothing in the history matches &quot;%1&quot;</source>
        <translation>历史中没有与“%1”匹配的内容</translation>
    </message>
</context>
<context>
    <name>fl::TimerPlot</name>
    <message>
        <source>Plotting a timer</source>
        <translation>正在绘制计时器曲线</translation>
    </message>
</context>
<context>
    <name>fl::TourBar</name>
    <message>
        <source>Tour</source>
        <translation>导览</translation>
    </message>
    <message>
        <source>Do it f&amp;or me</source>
        <translation>替我完成(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Leave</source>
        <translation>退出(&amp;L)</translation>
    </message>
    <message>
        <source>End the tour, and keep the scene as it is</source>
        <translation>结束导览，场景保持现状</translation>
    </message>
    <message>
        <source>%1: step %2 of %3</source>
        <translation>%1：第 %2 步，共 %3 步</translation>
    </message>
    <message>
        <source>Done.</source>
        <translation>已完成。</translation>
    </message>
    <message>
        <source>Your turn.</source>
        <translation>轮到你了。</translation>
    </message>
    <message>
        <source>&amp;Next</source>
        <translation>下一步(&amp;N)</translation>
    </message>
    <message>
        <source>Fi&amp;nish</source>
        <translation>完成(&amp;N)</translation>
    </message>
</context>
<context>
    <name>fl::TraceControls</name>
    <message>
        <source>Frame marker</source>
        <translation>帧标记</translation>
    </message>
    <message>
        <source>Follow the file</source>
        <translation>跟随文件</translation>
    </message>
    <message>
        <source>Process</source>
        <translation>进程</translation>
    </message>
    <message>
        <source>The process whose frames are shown. The busiest is first.</source>
        <translation>显示哪个进程的帧。最繁忙的排在最前。</translation>
    </message>
    <message>
        <source>The span or instant that starts each frame. The likely ones are listed first; type part of any other&apos;s name.</source>
        <translation>标志每帧开始的区间或瞬时事件。可能的候选列在最前；要用其他的，请输入其名称的一部分。</translation>
    </message>
    <message>
        <source>None: choose one to get frames</source>
        <translation>无：选择一个以划分帧</translation>
    </message>
    <message>
        <source>Reads what the file gains while the game is still writing it.</source>
        <translation>在游戏仍在写入时读取文件新增的内容。</translation>
    </message>
</context>
<context>
    <name>fl::TraceFileTab</name>
    <message>
        <source>Skipped and mended events</source>
        <translation>已跳过和已修补的事件</translation>
    </message>
    <message>
        <source>Entry</source>
        <translation>条目</translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>skipped</source>
        <translation>已跳过</translation>
    </message>
    <message>
        <source>mended</source>
        <translation>已修补</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>数量</translation>
    </message>
    <message>
        <source>First on line</source>
        <translation>首次出现的行</translation>
    </message>
    <message>
        <source>Everything in the file was used as it is.</source>
        <translation>文件中的所有内容均按原样使用。</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Engine: %1</source>
        <translation>引擎：%1</translation>
    </message>
    <message>
        <source>Channels: %1</source>
        <translation>通道：%1</translation>
    </message>
</context>
<context>
    <name>fl::TraceLoader</name>
    <message>
        <source>Loading frames into the timeline</source>
        <translation>正在将帧载入时间轴</translation>
    </message>
</context>
<context>
    <name>fl::TraceStatus</name>
    <message>
        <source>%1 timers</source>
        <translation>%1 个计时器</translation>
    </message>
    <message>
        <source>%1 spans in %2</source>
        <translation>%1 个区间，历时 %2</translation>
    </message>
    <message>
        <source>%1 frames, mean %2</source>
        <translation>%1 帧，平均 %2</translation>
    </message>
    <message>
        <source>Chosen: %1 to %2</source>
        <translation>已选：%1 至 %2</translation>
    </message>
</context>
<context>
    <name>fl::TraceSummary</name>
    <message>
        <source>Summary</source>
        <translation>摘要</translation>
    </message>
    <message>
        <source>Reading %1…</source>
        <translation>正在读取 %1…</translation>
    </message>
    <message>
        <source>What marks a frame in this trace? Likely: %1</source>
        <translation>此跟踪以什么标记一帧？可能是：%1</translation>
    </message>
</context>
<context>
    <name>fl::TraceTimeline</name>
    <message>
        <source>Use it as the frame mar&amp;ker</source>
        <translation>将其用作帧标记(&amp;K)</translation>
    </message>
    <message>
        <source>Reading %1…</source>
        <translation>正在读取 %1…</translation>
    </message>
    <message>
        <source>This file has no events, so there is no timeline. Export timing events for one.</source>
        <translation>此文件没有事件，因此没有时间轴。要查看时间轴，请导出计时事件。</translation>
    </message>
    <message>
        <source>This file has no spans.</source>
        <translation>此文件没有区间。</translation>
    </message>
</context>
<context>
    <name>fl::TracksCanvas</name>
    <message>
        <source>Animation tracks</source>
        <translation>动画轨道</translation>
    </message>
    <message>
        <source>Reading the character&apos;s history</source>
        <translation>正在读取角色的历史</translation>
    </message>
    <message>
        <source>It has not ticked in these frames.</source>
        <translation>它在这些帧中没有 Tick。</translation>
    </message>
    <message>
        <source>In frame %1</source>
        <translation>第 %1 帧</translation>
    </message>
    <message>
        <source>%1 in frame %2: %3
Click or drag to go there.</source>
        <translation>%1（第 %2 帧）：%3
点击或拖动即可跳转。</translation>
    </message>
</context>
<context>
    <name>fl::TracksView</name>
    <message>
        <source>In the tracks Pose and Graph update.</source>
        <translation>用于“姿势”和“图表更新”轨道。</translation>
    </message>
</context>
<context>
    <name>fl::Transport</name>
    <message>
        <source>The capture ends here</source>
        <translation>捕获文件到此结束</translation>
    </message>
    <message>
        <source>The capture ends here. Resume from here runs on (Ctrl+F5)</source>
        <translation>捕获文件到此结束。使用“从此处继续”可接着运行（Ctrl+F5）</translation>
    </message>
    <message>
        <source>Looking for an event</source>
        <translation>正在查找事件</translation>
    </message>
    <message>
        <source>No event up to here passes the event log&apos;s filter</source>
        <translation>到此为止没有事件符合事件日志的筛选条件</translation>
    </message>
    <message>
        <source>No earlier event passes the event log&apos;s filter</source>
        <translation>没有更早的事件符合事件日志的筛选条件</translation>
    </message>
</context>
<context>
    <name>fl::TransportBar</name>
    <message>
        <source>Transport</source>
        <translation>播放控制</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>暂停</translation>
    </message>
    <message>
        <source>Play or pause</source>
        <translation>播放或暂停</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>后退</translation>
    </message>
    <message>
        <source>Show the previous frame</source>
        <translation>显示上一帧</translation>
    </message>
    <message>
        <source>Frame</source>
        <translation>帧</translation>
    </message>
    <message>
        <source>Step to the end of the frame</source>
        <translation>步进到帧末</translation>
    </message>
    <message>
        <source>Phase</source>
        <translation>阶段</translation>
    </message>
    <message>
        <source>Step one phase</source>
        <translation>步进一个阶段</translation>
    </message>
    <message>
        <source>Previous event</source>
        <translation>上一个事件</translation>
    </message>
    <message>
        <source>Go to the previous event</source>
        <translation>转到上一个事件</translation>
    </message>
    <message>
        <source>Event</source>
        <translation>事件</translation>
    </message>
    <message>
        <source>Step to the next event</source>
        <translation>步进到下一个事件</translation>
    </message>
    <message>
        <source>Latest</source>
        <translation>最新</translation>
    </message>
    <message>
        <source>Leave the history, and show where the engine is</source>
        <translation>离开历史，显示引擎当前所在位置</translation>
    </message>
    <message>
        <source>Resume from here</source>
        <translation>从此处继续</translation>
    </message>
    <message>
        <source>Take the engine back to the frame that is shown, and play from there</source>
        <translation>将引擎回退到当前显示的帧，并从那里播放</translation>
    </message>
    <message>
        <source>Resume here</source>
        <translation>从此处继续</translation>
    </message>
    <message>
        <source>Workers</source>
        <translation>工作线程</translation>
    </message>
    <message>
        <source>Worker threads, from the next frame on. With 0, one thread does everything.</source>
        <translation>工作线程数，从下一帧起生效。为 0 时，所有工作由一个线程完成。</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>Frame %1  ›  %2  ›  event %3</source>
        <translation>第 %1 帧  ›  %2  ›  事件 %3</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>播放</translation>
    </message>
    <message>
        <source>Frame %1</source>
        <translation>第 %1 帧</translation>
    </message>
    <message>
        <source>Frame %1  ›  edits before Input</source>
        <translation>第 %1 帧  ›  Input 之前的编辑</translation>
    </message>
    <message>
        <source>Frame %1  ›  before %2</source>
        <translation>第 %1 帧  ›  %2 之前</translation>
    </message>
    <message>
        <source>Frame %1  ›  after %2</source>
        <translation>第 %1 帧  ›  %2 之后</translation>
    </message>
</context>
<context>
    <name>fl::TwinTimelines</name>
    <message>
        <source>The frame that both timelines show</source>
        <translation>两条时间轴显示的帧</translation>
    </message>
    <message>
        <source>Both zoom and pan together. A click on a span outlines those of its name in the other run.</source>
        <translation>两者同步缩放和平移。点击一个区间，会为另一次运行中的同名区间描边。</translation>
    </message>
    <message>
        <source>Frame </source>
        <translation>帧 </translation>
    </message>
    <message>
        <source>Fit</source>
        <translation>适配</translation>
    </message>
    <message>
        <source>Laying out the timelines</source>
        <translation>正在排布时间轴</translation>
    </message>
</context>
<context>
    <name>fl::VerdictStrip</name>
    <message>
        <source>Verdicts of recent frames</source>
        <translation>最近几帧的判定</translation>
    </message>
    <message>
        <source>Verdict in frames %1 to %2; tall is visible</source>
        <translation>第 %1 至 %2 帧的判定；高条表示可见</translation>
    </message>
</context>
<context>
    <name>fl::ViewportControls</name>
    <message>
        <source>Pilot</source>
        <translation>操控</translation>
    </message>
    <message>
        <source>Plays, and gives you the game camera: drag to look, and fly with W, A, S, D, Q and E. It is an edit, and can be undone.</source>
        <translation>开始播放，并由你操控游戏相机：拖动可环视，用 W、A、S、D、Q、E 飞行。这属于编辑，可以撤销。</translation>
    </message>
    <message>
        <source>Freeze</source>
        <translation>冻结</translation>
    </message>
    <message>
        <source>FreezeRendering: holds the view that is culled for while the camera moves on, and highlights what newly comes into the camera&apos;s frustum.</source>
        <translation>FreezeRendering：相机继续移动时，用于剔除的视图保持不动，并高亮新进入相机视锥体的对象。</translation>
    </message>
    <message>
        <source>Shows everything again (Esc).</source>
        <translation>重新显示全部（Esc）。</translation>
    </message>
    <message>
        <source>Camera</source>
        <translation>相机</translation>
    </message>
    <message>
        <source>Observer</source>
        <translation>观察者</translation>
    </message>
    <message>
        <source>Game view</source>
        <translation>游戏视图</translation>
    </message>
    <message>
        <source>Side by side</source>
        <translation>并排</translation>
    </message>
    <message>
        <source>The game view draws exactly what the engine submitted. The observer is your own camera, and adds what was culled as ghosts.</source>
        <translation>游戏视图完全按引擎提交的内容绘制。观察者是你自己的相机，还会以虚影显示被剔除的对象。</translation>
    </message>
    <message>
        <source>Colours</source>
        <translation>颜色</translation>
    </message>
    <message>
        <source>Colour: %1</source>
        <translation>颜色：%1</translation>
    </message>
    <message>
        <source>View</source>
        <translation>视图</translation>
    </message>
    <message>
        <source>The camera whose verdicts and draws are shown.</source>
        <translation>显示哪个相机的判定和绘制调用。</translation>
    </message>
    <message>
        <source>Show ▾</source>
        <translation>显示 ▾</translation>
    </message>
    <message>
        <source>Ghosts, overlays, the depth buffer and the triangle budget.</source>
        <translation>虚影、叠加层、深度缓冲和三角形预算。</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>显示</translation>
    </message>
    <message>
        <source>&amp;Ghosts</source>
        <translation>虚影(&amp;G)</translation>
    </message>
    <message>
        <source>The observer draws what was culled, translucent. It can be clicked.</source>
        <translation>观察者以半透明方式绘制被剔除的对象。它们可以点击。</translation>
    </message>
    <message>
        <source>&amp;Bounds</source>
        <translation>包围盒(&amp;B)</translation>
    </message>
    <message>
        <source>The boxes that the frustum tests, in their verdicts&apos; colours. The %1 that look largest are drawn.</source>
        <translation>视锥体测试所用的包围盒，按判定着色。只绘制看起来最大的 %1 个。</translation>
    </message>
    <message>
        <source>Occlusion b&amp;ounds</source>
        <translation>遮挡包围盒(&amp;O)</translation>
    </message>
    <message>
        <source>The boxes that were tested against the depth buffer, in their verdicts&apos; colours. The %1 that look largest are drawn.</source>
        <translation>与深度缓冲做过测试的包围盒，按判定着色。只绘制看起来最大的 %1 个。</translation>
    </message>
    <message>
        <source>O&amp;ccluders</source>
        <translation>遮挡体(&amp;C)</translation>
    </message>
    <message>
        <source>Dark boxes round what was drawn into the depth buffer.</source>
        <translation>用深色方框圈出绘制到深度缓冲中的对象。</translation>
    </message>
    <message>
        <source>&amp;Frusta</source>
        <translation>视锥体(&amp;F)</translation>
    </message>
    <message>
        <source>Of every active camera. The chosen view&apos;s is the brightest.</source>
        <translation>每个激活相机的视锥体。所选视图的最亮。</translation>
    </message>
    <message>
        <source>Cull distance &amp;volumes</source>
        <translation>剔除距离体积(&amp;V)</translation>
    </message>
    <message>
        <source>Yellow boxes, in the observer.</source>
        <translation>观察者视图中的黄色方框。</translation>
    </message>
    <message>
        <source>Draw distance &amp;rings</source>
        <translation>绘制距离环(&amp;R)</translation>
    </message>
    <message>
        <source>Yellow rings on the ground round the camera, at the commonest draw distances.</source>
        <translation>地面上环绕相机的黄色圆环，位于最常用的几个绘制距离处。</translation>
    </message>
    <message>
        <source>&amp;Shadow range</source>
        <translation>阴影范围(&amp;S)</translation>
    </message>
    <message>
        <source>The box whose primitives the light collects.</source>
        <translation>光源会收集此方框内的图元。</translation>
    </message>
    <message>
        <source>&amp;Depth buffer</source>
        <translation>深度缓冲(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Triangle budget</source>
        <translation>三角形预算(&amp;T)</translation>
    </message>
    <message>
        <source>Leaves out what looks smallest when a picture would take too long. With it off everything is drawn, and a large scene makes the window slow.</source>
        <translation>画面绘制过慢时，略去看起来最小的对象。关闭后会绘制全部内容，大型场景会使窗口变慢。</translation>
    </message>
    <message>
        <source>&amp;Off</source>
        <translation>关闭(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Full size</source>
        <translation>完整尺寸(&amp;F)</translation>
    </message>
    <message>
        <source>Pyramid level &amp;%1</source>
        <translation>金字塔层级 &amp;%1</translation>
    </message>
    <message>
        <source>Isolated: %1  ✕</source>
        <translation>单独显示：%1  ✕</translation>
    </message>
    <message>
        <source>%1 up to draw %2  ✕</source>
        <translation>%1，截至绘制调用 %2  ✕</translation>
    </message>
    <message>
        <source>Before %1  ✕</source>
        <translation>%1 之前  ✕</translation>
    </message>
    <message>
        <source>&amp;Walkability grid</source>
        <translation>可行走网格(&amp;W)</translation>
    </message>
    <message>
        <source>The square metres that primitives with affectsNavigation block.</source>
        <translation>被带有 affectsNavigation 的图元挡住的平方米格子。</translation>
    </message>
    <message>
        <source>Places the game camera, or records a route for it.</source>
        <translation>放置游戏相机，或为它录制航线。</translation>
    </message>
    <message>
        <source>Game &amp;camera from this view</source>
        <translation>以此视角作为游戏相机(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Record a route</source>
        <translation>录制航线(&amp;R)</translation>
    </message>
    <message>
        <source>Plays, and notes where you fly the game camera. It then flies that route in every run.</source>
        <translation>开始播放并记录你操纵游戏相机飞过的位置。此后每次运行它都沿该航线飞行。</translation>
    </message>
    <message>
        <source>■ Stop</source>
        <translation>■ 停止</translation>
    </message>
    <message>
        <source>Camera ▾</source>
        <translation>相机 ▾</translation>
    </message>
    <message>
        <source>The game camera now flies that route</source>
        <translation>游戏相机现在会沿该航线飞行</translation>
    </message>
</context>
<context>
    <name>fl::ViewportView</name>
    <message>
        <source>The viewport needs OpenGL 3.3, which this display does not offer.
Every other view works.</source>
        <translation>视口需要 OpenGL 3.3，但此显示设备不支持。
其他视图均可正常使用。</translation>
    </message>
    <message>
        <source>Viewport</source>
        <translation>视口</translation>
    </message>
    <message>
        <source>Game view</source>
        <translation>游戏视图</translation>
    </message>
    <message>
        <source>Observer</source>
        <translation>观察者</translation>
    </message>
    <message>
        <source>The selection has moved on the game side, and its proxy has not heard of it yet.</source>
        <translation>所选对象已在游戏侧移动，但其代理尚未得知。</translation>
    </message>
    <message>
        <source>Game side</source>
        <translation>游戏侧</translation>
    </message>
    <message>
        <source>Newly in view  %1</source>
        <translation>新进入视野  %1</translation>
    </message>
    <message>
        <source>Outside the frozen frustum, and inside the camera&apos;s.</source>
        <translation>在冻结的视锥体之外、相机的视锥体之内。</translation>
    </message>
    <message>
        <source>Pose of %1</source>
        <translation>%1 的姿势</translation>
    </message>
    <message>
        <source>The node that is chosen in the anim graph.</source>
        <translation>在动画图表中选中的节点。</translation>
    </message>
    <message>
        <source>Changed by the what-if  %1</source>
        <translation>因假设分析而改变  %1</translation>
    </message>
    <message>
        <source>In this frame, the two runs give them different verdicts.</source>
        <translation>在本帧中，两次运行对它们的判定不同。</translation>
    </message>
    <message>
        <source>The latest draw</source>
        <translation>最新的绘制调用</translation>
    </message>
    <message>
        <source>The one that is chosen in the Collection view.</source>
        <translation>在“收集”面板中选中的那一个。</translation>
    </message>
    <message>
        <source>Triangle budget: drawing %1 of %2, without the smallest</source>
        <translation>三角形预算：正在绘制 %1 / %2，已略去最小的</translation>
    </message>
    <message>
        <source>Drag: look  ·  W, A, S, D, Q, E: fly  ·  Shift: faster</source>
        <translation>拖动：环视  ·  W、A、S、D、Q、E：飞行  ·  Shift：加速</translation>
    </message>
    <message>
        <source>The outline is the edge of the game camera&apos;s picture</source>
        <translation>轮廓线是游戏相机画面的边缘</translation>
    </message>
    <message>
        <source>Drag: orbit  ·  Right button + WASD: fly  ·  Wheel: zoom  ·  F: focus</source>
        <translation>拖动：环绕  ·  右键 + WASD：飞行  ·  滚轮：缩放  ·  F：聚焦</translation>
    </message>
    <message>
        <source>Not walkable</source>
        <translation>不可行走</translation>
    </message>
    <message>
        <source>A primitive with affectsNavigation blocks these cells. All others are free.</source>
        <translation>带有 affectsNavigation 的图元挡住了这些格子。其余的都可通行。</translation>
    </message>
    <message>
        <source>Click to add points  ·  Enter: done</source>
        <translation>单击添加点  ·  Enter：完成</translation>
    </message>
    <message>
        <source>Drag a point  ·  Double-click the line: add  ·  Delete: remove</source>
        <translation>拖动点  ·  双击线：添加  ·  Delete：移除</translation>
    </message>
</context>
<context>
    <name>fl::WelcomePage</name>
    <message>
        <source>Welcome</source>
        <translation>欢迎</translation>
    </message>
    <message>
        <source>Open a file…</source>
        <translation>打开文件…</translation>
    </message>
    <message>
        <source>A scene, a capture, a glTF model, or a trace from your own game. You can also drop it here.</source>
        <translation>场景、捕获文件、glTF 模型，或你自己游戏的追踪文件。也可以拖放到这里。</translation>
    </message>
    <message>
        <source>Guided tours</source>
        <translation>导览</translation>
    </message>
    <message>
        <source>Your files</source>
        <translation>你的文件</translation>
    </message>
    <message>
        <source>Show this page at start</source>
        <translation>启动时显示此页</translation>
    </message>
    <message>
        <source>Go to the scene (Esc)</source>
        <translation>转到场景（Esc）</translation>
    </message>
    <message>
        <source>Stop a game engine inside a frame, see its state, and ask why. New here? The first tour takes five minutes.</source>
        <translation>让游戏引擎停在一帧之内，查看它的状态，追问为什么。初次使用？第一个导览只需五分钟。</translation>
    </message>
    <message>
        <source>Demos, in an order for learning</source>
        <translation>演示（按学习顺序）</translation>
    </message>
</context>
<context>
    <name>fl::WhatIfView</name>
    <message>
        <source>Run</source>
        <translation>运行</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>清除</translation>
    </message>
    <message>
        <source>Forget the result, and take its marks out of the viewport</source>
        <translation>丢弃结果，并从视口中移除其标注</translation>
    </message>
    <message>
        <source>Sweeping</source>
        <translation>正在进行参数扫描</translation>
    </message>
    <message>
        <source>Running both ways</source>
        <translation>正在按两种方式运行</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Running the frames, many times over. The quieter the machine is, the sooner and the surer the result.</source>
        <translation>正在反复运行这些帧。机器越空闲，结果出得越快，也越可靠。</translation>
    </message>
    <message>
        <source>The engine is deterministic, so it can run the very same frames again with one thing changed. Choose the frames and the change. The live engine pauses, and a second one runs them both ways, many times over.</source>
        <translation>引擎是确定性的，因此可以只改一处，再次运行完全相同的帧。请选择帧和要做的更改。当前引擎会暂停，由第二个引擎按两种方式反复运行这些帧。</translation>
    </message>
    <message>
        <source>The scene has been edited since this was run.</source>
        <translation>这次运行之后，场景又被编辑过。</translation>
    </message>
    <message>
        <source>Comparing</source>
        <translation>正在对比</translation>
    </message>
</context>
<context>
    <name>fl::WhyView</name>
    <message>
        <source>Why?</source>
        <translation>为什么？</translation>
    </message>
    <message>
        <source>Why this cluster?</source>
        <translation>为什么是这个簇？</translation>
    </message>
    <message>
        <source>Is this instance drawn?</source>
        <translation>此实例被绘制了吗？</translation>
    </message>
    <message>
        <source>Is its primitive drawn?</source>
        <translation>它的图元被绘制了吗？</translation>
    </message>
    <message>
        <source>Is it drawn?</source>
        <translation>它被绘制了吗？</translation>
    </message>
    <message>
        <source>Is it worth drawing?</source>
        <translation>它值得绘制吗？</translation>
    </message>
    <message>
        <source>No: it is wasted, since it reached no pixel.</source>
        <translation>不值得：它没有覆盖任何像素，属于浪费。</translation>
    </message>
    <message>
        <source>What is assumed?</source>
        <translation>哪些是假定的？</translation>
    </message>
    <message>
        <source>Does it flicker?</source>
        <translation>它会闪烁吗？</translation>
    </message>
    <message>
        <source>How is it drawn?</source>
        <translation>它是如何绘制的？</translation>
    </message>
    <message>
        <source>This is a scatter rule. Select one of its actors to read about it.</source>
        <translation>这是一条散布规则。请选择它的某个 Actor 以查看说明。</translation>
    </message>
    <message>
        <source>It does not exist at this point: it has been destroyed, or is yet to be spawned.</source>
        <translation>此时它不存在：已被销毁，或尚未生成。</translation>
    </message>
    <message>
        <source>Select something to read why it is drawn or not, and where its last change has got to.</source>
        <translation>选择一个对象，查看它为何被绘制或未被绘制，以及它的最近一次更改到了哪一步。</translation>
    </message>
    <message>
        <source>What was refused?</source>
        <translation>什么被拒绝了？</translation>
    </message>
    <message>
        <source>How did it animate?</source>
        <translation>它的动画是如何运行的？</translation>
    </message>
    <message>
        <source>Where is its last change?</source>
        <translation>它的最近一次更改到哪了？</translation>
    </message>
    <message>
        <source>And the rest of its actor?</source>
        <translation>其 Actor 的其余部分呢？</translation>
    </message>
    <message>
        <source>What is it attached to?</source>
        <translation>它附加在什么上？</translation>
    </message>
</context>
<context>
    <name>fl::WorkKeeper</name>
    <message>
        <source>You have changed these CVars. Save them with the scene, so that it opens with them?

%1</source>
        <translation>你更改了以下 CVar。是否随场景一起保存，以便打开时沿用？

%1</translation>
    </message>
    <message>
        <source>&amp;Keep them</source>
        <translation>保留(&amp;K)</translation>
    </message>
    <message>
        <source>&amp;Leave them out</source>
        <translation>不保留(&amp;L)</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Save the scene</source>
        <translation>保存场景</translation>
    </message>
    <message>
        <source>FrameLens does not write glTF. Save the scene as a .flscene file, which refers to the model.</source>
        <translation>FrameLens 不能写入 glTF。请将场景保存为 .flscene 文件，该文件会引用此模型。</translation>
    </message>
    <message>
        <source>Save the edited scene of %1 as a scene file? Frames are kept only by File › Save a capture.</source>
        <translation>是否将 %1 中编辑过的场景保存为场景文件？帧只能通过“文件 › 保存捕获文件”保留。</translation>
    </message>
    <message>
        <source>Save your changes to %1?</source>
        <translation>是否保存对 %1 的更改？</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>保存(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Don&apos;t save</source>
        <translation>不保存(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Reload</source>
        <translation>重新加载(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Keep this version</source>
        <translation>保留此版本(&amp;K)</translation>
    </message>
    <message>
        <source>%1 has been changed outside this window. Reload it, and lose your changes here?</source>
        <translation>%1 已在此窗口之外被更改。是否重新加载并放弃你在此处的更改？</translation>
    </message>
    <message>
        <source>%1 has been changed outside this window. Reload it?</source>
        <translation>%1 已在此窗口之外被更改。是否重新加载？</translation>
    </message>
    <message>
        <source>%1 has been changed outside this window. Replacing it loses those changes, and reloading it loses yours.</source>
        <translation>%1 已在此窗口之外被更改。替换它会丢失那些更改，重新加载则会丢失你的更改。</translation>
    </message>
    <message>
        <source>Save &amp;as…</source>
        <translation>另存为(&amp;A)…</translation>
    </message>
    <message>
        <source>Re&amp;place it</source>
        <translation>替换(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Take the edit back</source>
        <translation>撤回编辑(&amp;T)</translation>
    </message>
    <message>
        <source>Don&apos;t ask &amp;again</source>
        <translation>不再询问(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Branch here</source>
        <translation>在此分支(&amp;B)</translation>
    </message>
    <message>
        <source>This edit begins a branch at frame %1, which discards the recorded frames after it. To keep them, take it back and save a capture first.</source>
        <translation>这次编辑会在第 %1 帧开始一个分支，从而丢弃其后已记录的帧。若要保留它们，请撤回编辑并先保存捕获。</translation>
    </message>
    <message>
        <source>Scenes (%1)</source>
        <translation>场景 (%1)</translation>
    </message>
    <message>
        <source>and %1 more</source>
        <translation>以及其他 %1 个</translation>
    </message>
</context>
</TS>
