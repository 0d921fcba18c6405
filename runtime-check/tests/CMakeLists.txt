# Reports itself as skipped where there is no GPU.
find_package(Python3 3.9 COMPONENTS Interpreter)
if(Python3_FOUND)
  add_test(NAME SanitizerOnGpu
    COMMAND Python3::Interpreter ${CMAKE_CURRENT_SOURCE_DIR}/gpu_test.py
      --sanitizer $<TARGET_FILE:texture-sanitizer> --nvcc ${CUDAToolkit_NVCC_EXECUTABLE})
  set_tests_properties(SanitizerOnGpu PROPERTIES SKIP_RETURN_CODE 77 TIMEOUT 7200 LABELS gpu)
endif()

if(NOT TARGET GTest::gmock)
  message(WARNING "There is no GoogleTest, so the sanitizer's unit tests are left out")
  return()
endif()

set(images)
function(kernel_image name)
  add_custom_command(OUTPUT ${name}
    COMMAND ${CUDAToolkit_NVCC_EXECUTABLE} -std=c++17 -w ${ARGN} -I${repository}/runtime-check/include
      ${CMAKE_CURRENT_SOURCE_DIR}/Kernels.cu -o ${name}
    DEPENDS Kernels.cu
    VERBATIM)
  set(images ${images} ${name} PARENT_SCOPE)
endfunction()
kernel_image(lines.fatbin -fatbin -lineinfo -gencode=arch=compute_75,code=compute_75)
kernel_image(debug.ptx -ptx -G -arch=compute_75)
add_custom_target(SanitizerTestKernels DEPENDS ${images})

add_executable(SanitizerTests ModelTest.cpp PtxTest.cpp ReportTest.cpp)
add_dependencies(SanitizerTests SanitizerTestKernels texture-sanitizer)
target_compile_definitions(SanitizerTests PRIVATE
  KERNEL_IMAGES="${CMAKE_CURRENT_BINARY_DIR}"
  PTXAS="${CUDAToolkit_BIN_DIR}/ptxas"
  LAUNCHER="$<TARGET_FILE:texture-sanitizer>")
target_link_libraries(SanitizerTests PRIVATE
  SanitizerModel SanitizerPtx SanitizerReport GTest::gmock GTest::gtest_main)
set_target_properties(SanitizerTests PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_BINARY_DIR}/tests)
gtest_discover_tests(SanitizerTests DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60)
