add_subdirectory(lower)

# Debian's Clang libraries depend on the shared LLVM, which takes longer to load
# than a small file takes to check. Link its static parts in its place.
llvm_map_components_to_libnames(llvm_parts
  Support Option TargetParser MC MCParser Core Object BitReader ProfileData
  FrontendOpenMP FrontendHLSL FrontendDriver WindowsDriver)
if(TARGET LLVMPlugins)
  list(APPEND llvm_parts LLVMPlugins)
endif()
foreach(library IN LISTS CLANG_EXPORTED_TARGETS)
  if(NOT TARGET ${library})
    continue()
  endif()
  get_target_property(links ${library} INTERFACE_LINK_LIBRARIES)
  if("LLVM" IN_LIST links)
    list(REMOVE_ITEM links LLVM)
    set_target_properties(${library} PROPERTIES
      INTERFACE_LINK_LIBRARIES "${links};${llvm_parts}")
  endif()
endforeach()

texture_tidy_library(TextureTidyFrontend
  SOURCES
    Bindings.cpp
    DevicePass.cpp
    Frontend.cpp
    TextureUse.cpp
    job/Flags.cpp
    parse/Backlog.cpp
    parse/Directives.cpp
    parse/Frameworks.cpp
    parse/HiddenCode.cpp
    parse/Instantiation.cpp
    parse/Inventory.cpp
    parse/Invocation.cpp
    parse/Parse.cpp
    parse/Precompiled.cpp
    parse/SameTokens.cpp
    parse/SourceFiles.cpp
    parse/StandInMacros.cpp
    parse/Versions.cpp
    repair/Dialect.cpp
    repair/Guess.cpp
    repair/Harm.cpp
    repair/KnownNames.cpp
    repair/MacroArguments.cpp
    repair/Misparses.cpp
    repair/Patches.cpp
    repair/RepairText.cpp
    repair/Repairs.cpp
  LINK TextureTidyLower TextureTidySource clangDriver clangFrontend clangParse
       clangSerialization clangToolingInclusionsStdlib)
# LLVM names Z3 and other shared libraries that we never call.
target_link_options(TextureTidyFrontend INTERFACE
  LINKER:--as-needed LINKER:--gc-sections)

set(TEXTURE_TIDY_CUDA11 ${PROJECT_SOURCE_DIR}/build/cuda11 CACHE PATH
  "CUDA 11.8 headers for the tests, from scripts/fetch-cuda11-headers")
set(TEXTURE_TIDY_CUDA13 /usr/local/cuda CACHE PATH
  "A toolkit of version 13 or later for the tests")
texture_tidy_test(FrontendTests
  SOURCES tests/BundledTest.cpp tests/DriftTest.cpp tests/InputTest.cpp
          tests/FrameworksTest.cpp tests/HiddenCodeTest.cpp
          tests/InstantiationTest.cpp
          tests/Project.cpp tests/RepairTest.cpp tests/VersionsTest.cpp
  LINK TextureTidyFrontend)
if(TARGET FrontendTests)
  target_compile_definitions(FrontendTests PRIVATE
    CUDA11_PATH="${TEXTURE_TIDY_CUDA11}" CUDA13_PATH="${TEXTURE_TIDY_CUDA13}")
endif()
