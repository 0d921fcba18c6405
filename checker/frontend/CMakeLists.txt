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
  SOURCES DevicePass.cpp Directives.cpp Flags.cpp Frontend.cpp Guess.cpp
          HeaderSearch.cpp KnownNames.cpp Parse.cpp Repairs.cpp SourceFiles.cpp
  LINK TextureTidyCuda TextureTidyLower TextureTidyText clangDriver clangFrontend)
# LLVM names Z3 and other shared libraries that we never call.
target_link_options(TextureTidyFrontend INTERFACE
  LINKER:--as-needed LINKER:--gc-sections)
