framelens_precompiled(widgets LIBRARIES Qt6::Widgets framelens_base OPTIONS -DQT_NO_KEYWORDS
    HEADERS widgets/workspace/workspace.h widgets/workspace/view.h widgets/common/canvas.h widgets/common/table.h
            QApplication QBoxLayout QComboBox QLabel QLineEdit QMenu QMouseEvent QPainter QSplitter QToolButton)

# framelens_widgets(TARGET FOLDER libraries...)
function(framelens_widgets target folder)
  framelens_sources(files ${CMAKE_CURRENT_SOURCE_DIR}/${folder})
  add_library(framelens_${target} STATIC ${files})
  framelens_configure(framelens_${target})
  set_target_properties(framelens_${target} PROPERTIES AUTOMOC ON)
  target_link_libraries(framelens_${target} ${ARGN})
  framelens_use_precompiled(widgets ${target})
endfunction()

framelens_widgets(common common PUBLIC Qt6::Widgets framelens_analysis framelens_file_types)
target_compile_definitions(framelens_common PUBLIC QT_NO_KEYWORDS)
framelens_widgets(workspace workspace PUBLIC framelens_common framelens_report framelens_capture framelens_scenes
                  framelens_whatif)
framelens_widgets(viewport viewport PUBLIC framelens_workspace PRIVATE Qt6::3DCore Qt6::3DRender)
framelens_widgets(timeline timeline PUBLIC framelens_workspace)
framelens_widgets(tasks_view tasks PUBLIC framelens_timeline)
framelens_widgets(components components PUBLIC framelens_workspace)
framelens_widgets(debugger debugger PUBLIC framelens_workspace)
framelens_widgets(collection collection PUBLIC framelens_workspace)
framelens_widgets(anim_view anim PUBLIC framelens_editor)
framelens_widgets(compare compare PUBLIC framelens_timeline)
framelens_widgets(profiler profiler PUBLIC framelens_timeline)
framelens_widgets(traces_view traces PUBLIC framelens_compare framelens_tasks_view)
framelens_widgets(cvars_view cvars PUBLIC framelens_workspace)
framelens_widgets(editor editor PUBLIC framelens_workspace)
framelens_widgets(tours tours PUBLIC framelens_anim_view)

file(GLOB shaders CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/shaders/*)
qt_add_resources(framelens_viewport shaders PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources FILES ${shaders})
file(GLOB tours CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/tours/*.json ${PROJECT_SOURCE_DIR}/resources/welcome/*)
qt_add_resources(framelens_tours tours PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources FILES ${tours})

set(chinese ${CMAKE_CURRENT_BINARY_DIR}/framelens_zh_CN.qm)
add_custom_command(OUTPUT ${chinese}
    COMMAND Qt6::lrelease -silent ${PROJECT_SOURCE_DIR}/translations/framelens_zh_CN.ts -qm ${chinese}
    DEPENDS ${PROJECT_SOURCE_DIR}/translations/framelens_zh_CN.ts VERBATIM)
qt_add_resources(framelens_common translations PREFIX /translations BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${chinese})
