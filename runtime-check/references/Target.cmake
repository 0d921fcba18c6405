# TextureTidy::references forces texture_references.h on a target's sources.
# It needs no toolkit until something links to it.
include_guard(GLOBAL)
include(GNUInstallDirs)

cmake_path(SET references_include NORMALIZE ${CMAKE_CURRENT_LIST_DIR}/../include)

add_library(texture-references INTERFACE)
add_library(TextureTidy::references ALIAS texture-references)
set_target_properties(texture-references PROPERTIES EXPORT_NAME references)
target_include_directories(texture-references INTERFACE
  $<BUILD_INTERFACE:${references_include}>
  $<BUILD_INTERFACE:${references_include}/texture_references/removed>
  $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>
  $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}/texture_references/removed>)
# C++ files call cudaThreadSynchronize and the C forms of bind too.
target_compile_options(texture-references INTERFACE
  "$<$<COMPILE_LANGUAGE:CUDA,CXX>:SHELL:-include texture_references.h>")
