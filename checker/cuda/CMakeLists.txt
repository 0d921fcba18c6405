file(GLOB_RECURSE names CONFIGURE_DEPENDS
  RELATIVE ${CMAKE_CURRENT_SOURCE_DIR}/headers headers/*)
list(TRANSFORM names PREPEND ${CMAKE_CURRENT_SOURCE_DIR}/headers/
  OUTPUT_VARIABLE inputs)

# The compiler's own headers, which the C and C++ libraries rely on.
set(resources ${LLVM_LIBRARY_DIR}/clang/${LLVM_VERSION_MAJOR}/include)
if(NOT EXISTS ${resources}/stddef.h)
  message(FATAL_ERROR "Clang's resource headers are not in ${resources}")
endif()
file(GLOB resource_names RELATIVE ${resources}
  ${resources}/std*.h ${resources}/__std*.h ${resources}/__float*.h
  ${resources}/float.h ${resources}/limits.h ${resources}/inttypes.h
  ${resources}/iso646.h ${resources}/unwind.h ${resources}/cpuid.h
  ${resources}/mm_malloc.h ${resources}/mmintrin.h ${resources}/[xeptsn]mmintrin.h
  ${resources}/popcntintrin.h ${resources}/crc32intrin.h)
foreach(name IN LISTS resource_names)
  list(APPEND names clang/include/${name})
  list(APPEND inputs ${resources}/${name})
endforeach()

set(table ${CMAKE_CURRENT_BINARY_DIR}/EmbeddedHeaders.inc)
add_custom_command(OUTPUT ${table}
  COMMAND ${CMAKE_COMMAND} "-DNAMES=${names}" "-DINPUTS=${inputs}"
          -DOUTPUT=${table} -P ${CMAKE_CURRENT_SOURCE_DIR}/Embed.cmake
  DEPENDS ${inputs} Embed.cmake
  COMMENT "Embedding the bundled headers"
  VERBATIM)

texture_tidy_library(TextureTidyCuda SOURCES Headers.cpp ${table})
target_include_directories(TextureTidyCuda PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
