file(GLOB pages CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/rules/texture-*.md)
list(APPEND pages ${CMAKE_CURRENT_SOURCE_DIR}/analysis-incomplete.md)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${pages})
set(entries "")
foreach(page IN LISTS pages)
  cmake_path(GET page STEM rule)
  file(READ ${page} text)
  string(APPEND entries "{\"${rule}\", R\"page(${text})page\"},\n")
endforeach()
file(CONFIGURE OUTPUT RulePages.inc CONTENT "@entries@" @ONLY)

add_executable(texture-tidy
  CheckFiles.cpp
  CommandLine.cpp
  Comparison.cpp
  EarlierFindings.cpp
  Fixing.cpp
  Init.cpp
  Main.cpp
  Outputs.cpp
  PortingList.cpp
  RulePages.cpp
  Scope.cpp
  Verification.cpp
  lsp/BackgroundTask.cpp
  lsp/Connection.cpp
  lsp/Editor.cpp
  lsp/Review.cpp
  lsp/Server.cpp
  lsp/Silencing.cpp
  lsp/Translator.cpp)
texture_tidy_embed(texture-tidy
  ${PROJECT_SOURCE_DIR}/examples/github-actions.yml
  ${PROJECT_SOURCE_DIR}/examples/gitlab-ci.yml)
target_compile_definitions(texture-tidy PRIVATE
  TEXTURE_TIDY_VERSION="${PROJECT_VERSION}")
target_link_libraries(texture-tidy PRIVATE
  TextureTidyConfig TextureTidyDriver TextureTidyFix TextureTidyIR
  LLVMSupportLSP)
