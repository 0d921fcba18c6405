set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
set(CMAKE_LIBRARY_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})

# add_skippable_test(NAME COMMAND...)
function(add_skippable_test name)
  add_test(NAME references.${name} COMMAND ${ARGN})
  set_tests_properties(references.${name} PROPERTIES SKIP_RETURN_CODE 77)
endfunction()

# Whole programs, built by the documented command and nothing more. A faulty one
# checks its own result, and must find it wrong.
set(programs
  texture-allocation-target/height_map_pitch_target_ok
  texture-extent/message_doubles_half_bound_ok
  texture-extent/pitch_width_in_elements_ok
  texture-host-memory/table_on_the_stack_ok
  texture-in-place/bump_own_element_ok
  texture-lifetime/spring_radius_unbound_ok
  texture-stale-binding/density_after_swap_ok
  texture-stale-binding/swap_without_rebind_bad
  texture-stale-binding/swap_without_rebind_ok
  texture-stale-copy/filter_chain_copy_ok
  texture-write-read/blur_onto_source_ok
  texture-write-read/fetch_after_own_store_bad
  texture-write-read/fetch_after_own_store_ok
  texture-write-read/flag_picks_texture_ok
  texture-write-read/frontier_seen_bits_ok
  texture-write-read/remap_same_image_ok)

add_executable(expect-exit ExpectExit.cpp)
target_link_libraries(expect-exit PRIVATE CUDA::cudart_static)

cmake_path(SET inputs NORMALIZE ${CMAKE_CURRENT_SOURCE_DIR}/../../../test-inputs)
cmake_path(SET include NORMALIZE ${CMAKE_CURRENT_SOURCE_DIR}/../../include)
file(GLOB_RECURSE headers CONFIGURE_DEPENDS ${include}/*.h)
set(binaries)
foreach(program IN LISTS programs)
  cmake_path(GET program FILENAME name)
  set(binary ${CMAKE_CURRENT_BINARY_DIR}/${name})
  add_custom_command(OUTPUT ${binary}
    COMMAND ${CMAKE_CUDA_COMPILER} -include ${include}/texture_references.h
      ${inputs}/${program}.cu -o ${binary} -w
    DEPENDS ${inputs}/${program}.cu ${headers}
    VERBATIM)
  list(APPEND binaries ${binary})
  set(status 0)
  if(name MATCHES "_bad$")
    set(status 1)
  endif()
  add_skippable_test(program.${name} expect-exit ${status} ${binary})
endforeach()
add_custom_target(references-programs ALL DEPENDS ${binaries})

add_skippable_test(nothing-for-cuda11 ${CMAKE_CURRENT_SOURCE_DIR}/nothing-for-cuda11
  ${CMAKE_CXX_COMPILER} ${CMAKE_BINARY_DIR}/cuda11/include)

if(NOT TARGET GTest::gtest_main)
  message(WARNING "There is no GoogleTest, so most tests of texture_references.h are left out")
  return()
endif()

add_skippable_test(build-with-cuda12 ${CMAKE_CURRENT_SOURCE_DIR}/build-with-cuda12
  ${CMAKE_BINARY_DIR}/cuda12)

add_library(references-test-library SHARED Library.cu)
set_target_properties(references-test-library PROPERTIES CUDA_STANDARD 11)
target_link_libraries(references-test-library PRIVATE TextureTidy::references)

# add_references_test(NAME SOURCE...)
function(add_references_test name)
  add_executable(${name} ScopeTest.cu OtherFile.cu ${ARGN})
  target_link_libraries(${name} PRIVATE TextureTidy::references
    references-test-library CUDA::toolkit GTest::gtest_main)
  gtest_discover_tests(${name} TEST_PREFIX ${name}. DISCOVERY_MODE PRE_TEST)
endfunction()

add_references_test(references-tests
  BindTest.cu FetchTest.cu HostTest.cpp SurfaceTest.cu)

add_references_test(references-relocatable-tests)
set_target_properties(references-relocatable-tests PROPERTIES
  CUDA_SEPARABLE_COMPILATION ON)
target_compile_options(references-relocatable-tests PRIVATE
  -G --default-stream=per-thread)
