if(NOT EXISTS ${LLVM_INCLUDE_DIR}/clang-tidy/ClangTidyCheck.h)
  message(STATUS "clang-tidy's headers are missing, so the plugin is left out")
  return()
endif()

# Clang and LLVM come from the clang-tidy that loads this. A second copy would
# have state of its own, so none of these libraries may link either.
add_library(TextureTidyPlugin MODULE
  BundledCuda.cpp Module.cpp TidyFilters.cpp UnitAnalysis.cpp)
target_link_libraries(TextureTidyPlugin PRIVATE
  TextureTidyCuda TextureTidyFindings TextureTidyLower TextureTidyCheck)
target_link_options(TextureTidyPlugin PRIVATE LINKER:--exclude-libs,ALL)

texture_tidy_test(PluginTests
  SOURCES tests/PluginTest.cpp
  LINK TextureTidyCheck TextureTidyToolTest)
if(TARGET PluginTests)
  find_program(TEXTURE_TIDY_CLANG_TIDY clang-tidy
    PATHS ${LLVM_TOOLS_BINARY_DIR} NO_DEFAULT_PATH)
  target_compile_definitions(PluginTests PRIVATE
    CLANG_TIDY="${TEXTURE_TIDY_CLANG_TIDY}"
    CUDA13_PATH="${TEXTURE_TIDY_CUDA13}"
    PLUGIN="$<TARGET_FILE:TextureTidyPlugin>")
  add_dependencies(PluginTests TextureTidyPlugin)
endif()
