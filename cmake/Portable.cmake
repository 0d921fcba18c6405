# Leaves glibc as the only shared library of the checker and the plugin.
get_target_property(links LLVMSupport INTERFACE_LINK_LIBRARIES)
list(TRANSFORM links REPLACE zstd::libzstd_shared zstd::libzstd_static)
set_target_properties(LLVMSupport PROPERTIES INTERFACE_LINK_LIBRARIES "${links}")

foreach(target texture-tidy TextureTidyPlugin)
  if(TARGET ${target})
    target_link_options(${target} PRIVATE -static-libstdc++ -static-libgcc)
    set_target_properties(${target} PROPERTIES SKIP_BUILD_RPATH ON)
  endif()
endforeach()
