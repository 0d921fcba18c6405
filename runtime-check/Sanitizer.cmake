# texture-sanitizer: the launcher, and the library that it has the driver load.

if(TEXTURE_TIDY_PORTABLE)
  set(static_zstd libzstd.a)
  set(static_lz4 liblz4.a)
  add_link_options(-static-libstdc++ -static-libgcc)
endif()

find_package(Threads REQUIRED)
find_package(nlohmann_json 3.9 QUIET)
find_path(SANITIZER_ZSTD_INCLUDE zstd.h)
find_path(SANITIZER_LZ4_INCLUDE lz4.h)
find_library(SANITIZER_ZSTD_LIBRARY NAMES ${static_zstd} zstd)
find_library(SANITIZER_LZ4_LIBRARY NAMES ${static_lz4} lz4)
# GCC ships libbacktrace among its private files, which Clang finds too.
if(NOT SANITIZER_GCC_BACKTRACE)
  execute_process(COMMAND ${CMAKE_CXX_COMPILER} -print-file-name=libbacktrace.a
    OUTPUT_VARIABLE SANITIZER_GCC_BACKTRACE OUTPUT_STRIP_TRAILING_WHITESPACE)
endif()
cmake_path(GET SANITIZER_GCC_BACKTRACE PARENT_PATH gcc_folder)
find_library(SANITIZER_BACKTRACE_LIBRARY libbacktrace.a HINTS ${gcc_folder})
find_file(SANITIZER_BACKTRACE_HEADER backtrace.h HINTS ${gcc_folder}/include)

set(missing)
foreach(need nlohmann_json_DIR SANITIZER_ZSTD_INCLUDE SANITIZER_ZSTD_LIBRARY
    SANITIZER_LZ4_INCLUDE SANITIZER_LZ4_LIBRARY SANITIZER_BACKTRACE_LIBRARY
    SANITIZER_BACKTRACE_HEADER CUDAToolkit_NVCC_EXECUTABLE)
  if(NOT ${need})
    list(APPEND missing ${need})
  endif()
endforeach()
if(NOT TARGET CUDA::cupti OR NOT TARGET CUDA::cuda_driver OR CUDAToolkit_VERSION VERSION_LESS 12.4)
  list(APPEND missing "CUDA 12.4 or later with CUPTI")
endif()
if(missing)
  set(severity WARNING)
  if(PROJECT_IS_TOP_LEVEL)
    set(severity FATAL_ERROR)
  endif()
  list(JOIN missing ", " missing)
  message(${severity} "texture-sanitizer can't be built without ${missing}. "
    "Debian's packages are g++, liblz4-dev, libzstd-dev and nlohmann-json3-dev.")
  return()
endif()

cmake_path(GET CMAKE_CURRENT_SOURCE_DIR PARENT_PATH repository)
set(cupti_wheel nvidia-cuda-cupti==${CUDAToolkit_VERSION_MAJOR}.*)
if(CUDAToolkit_VERSION_MAJOR EQUAL 12)
  set(cupti_wheel nvidia-cuda-cupti-cu12)
endif()
set(SANITIZER_CUPTI_WHEEL ${cupti_wheel} CACHE INTERNAL "For scripts/make-wheel")
set(cupti_name TEXTURE_SANITIZER_CUPTI="libcupti.so.${CUDAToolkit_VERSION_MAJOR}")

add_library(SanitizerBase INTERFACE)
target_include_directories(SanitizerBase INTERFACE ${repository})
target_compile_options(SanitizerBase INTERFACE
  -Wall -Wextra -Wno-missing-field-initializers -fvisibility=hidden
  $<$<BOOL:${TEXTURE_TIDY_WERROR}>:-Werror>)

add_library(SanitizerReport STATIC
  report/Filters.cpp report/Journal.cpp report/Json.cpp report/Printer.cpp
  report/Sarif.cpp report/Sources.cpp)
target_link_libraries(SanitizerReport PUBLIC SanitizerBase PRIVATE nlohmann_json::nlohmann_json)

# embed(NAME FORM NVCC_OPTION...), where FORM is ptx or fatbin.
function(embed name form)
  add_custom_command(OUTPUT ${name}Code.cpp
    BYPRODUCTS ${name}.${form}
    COMMAND ${CUDAToolkit_NVCC_EXECUTABLE} -std=c++17 ${ARGN} -${form}
      -I${repository} ${CMAKE_CURRENT_SOURCE_DIR}/device/${name}.cu -o ${name}.${form}
    COMMAND ${CMAKE_COMMAND} -DNAME=${name} -DFORM=${form}
      -P ${CMAKE_CURRENT_SOURCE_DIR}/device/Embed.cmake
    DEPENDS device/${name}.cu device/Cell.h device/Footprint.h device/Job.h device/Layout.h
      device/Embed.cmake
    VERBATIM)
endfunction()
embed(Hooks ptx -arch=compute_75 -rdc=true)
# Machine code for the common GPUs spares each first run a compile.
set(helper_code compute_75,sm_75,sm_80,sm_90)
if(CUDAToolkit_VERSION VERSION_GREATER_EQUAL 12.8)
  string(APPEND helper_code ,sm_100,sm_120)
endif()
embed(Helpers fatbin -arch=compute_75 -code=${helper_code} -Xfatbin=-compress-all)
add_library(SanitizerPtx STATIC
  ptx/Arithmetic.cpp ptx/Assembly.cpp ptx/Cubin.cpp ptx/Dependence.cpp ptx/Fatbin.cpp
  ptx/Flow.cpp ptx/Kernel.cpp ptx/MachineCode.cpp ptx/Module.cpp ptx/Probes.cpp
  ptx/Rewriter.cpp ptx/Rounding.cpp HelpersCode.cpp HooksCode.cpp)
target_include_directories(SanitizerPtx SYSTEM PUBLIC ${SANITIZER_ZSTD_INCLUDE} ${SANITIZER_LZ4_INCLUDE})
target_link_libraries(SanitizerPtx PUBLIC SanitizerBase ${SANITIZER_ZSTD_LIBRARY} ${SANITIZER_LZ4_LIBRARY})

add_library(SanitizerModel STATIC
  model/BindRules.cpp model/CallRules.cpp model/Channels.cpp model/ComparisonPlan.cpp
  model/ComparisonVerdict.cpp model/CopyPlan.cpp model/CopyVerdict.cpp
  model/FetchRules.cpp model/Gauges.cpp model/MemoryMap.cpp model/Plan.cpp
  model/PredictedTarget.cpp model/Races.cpp model/Reach.cpp model/Regions.cpp
  model/Repeats.cpp model/Reports.cpp model/Resources.cpp model/Sharing.cpp
  model/Snapshots.cpp model/StreamOrder.cpp model/TextureTable.cpp model/Tracker.cpp
  model/Verdict.cpp model/Views.cpp)
target_link_libraries(SanitizerModel PUBLIC SanitizerBase)

add_library(texture-sanitizer-injection MODULE
  inject/Assembler.cpp inject/BindingEvents.cpp inject/Check.cpp inject/CheckedCopy.cpp
  inject/Collector.cpp inject/Contexts.cpp inject/DeviceJob.cpp inject/GraphCalls.cpp
  inject/GraphNodes.cpp inject/Injection.cpp inject/Kernels.cpp inject/LaunchCalls.cpp
  inject/MappingCalls.cpp inject/MemoryCalls.cpp inject/ModuleCalls.cpp
  inject/Recorder.cpp inject/RefusedCalls.cpp inject/Replay.cpp inject/Session.cpp
  inject/Stacks.cpp inject/StreamCalls.cpp inject/Tensors.cpp inject/TextureCalls.cpp
  inject/Workspace.cpp)
target_compile_definitions(texture-sanitizer-injection PRIVATE
  ${cupti_name} TEXTURE_SANITIZER_BACKTRACE_HEADER="${SANITIZER_BACKTRACE_HEADER}")
# CUPTI is loaded from where the launcher finds it.
target_include_directories(texture-sanitizer-injection SYSTEM PRIVATE
  $<TARGET_PROPERTY:CUDA::cupti,INTERFACE_INCLUDE_DIRECTORIES>)
target_link_libraries(texture-sanitizer-injection PRIVATE
  SanitizerModel SanitizerPtx SanitizerReport CUDA::cuda_driver
  ${SANITIZER_BACKTRACE_LIBRARY} ${CMAKE_DL_LIBS} Threads::Threads)
target_link_options(texture-sanitizer-injection PRIVATE
  LINKER:--version-script,${CMAKE_CURRENT_SOURCE_DIR}/inject/Exports.map LINKER:-z,nodelete)
# A run path would lead to the driver's stub.
set_target_properties(texture-sanitizer-injection PROPERTIES
  OUTPUT_NAME texture-sanitizer SKIP_BUILD_RPATH ON)

set(library_destination ${CMAKE_INSTALL_LIBDIR}/texture-tidy)
file(RELATIVE_PATH library_folder ${CMAKE_INSTALL_FULL_BINDIR} ${CMAKE_INSTALL_FULL_LIBDIR}/texture-tidy)
add_executable(texture-sanitizer tool/Cupti.cpp tool/Main.cpp tool/Options.cpp)
target_compile_definitions(texture-sanitizer PRIVATE
  ${cupti_name}
  TEXTURE_SANITIZER_CUPTI_WHEEL="${cupti_wheel}"
  TEXTURE_SANITIZER_TOOLKIT="${CUDAToolkit_LIBRARY_ROOT}"
  TEXTURE_SANITIZER_VERSION="${CMAKE_PROJECT_VERSION}"
  TEXTURE_SANITIZER_LIBRARY="$<TARGET_FILE_NAME:texture-sanitizer-injection>"
  TEXTURE_SANITIZER_LIBRARY_FOLDER="${library_folder}")
target_link_libraries(texture-sanitizer PRIVATE SanitizerReport ${CMAKE_DL_LIBS})
add_dependencies(texture-sanitizer texture-sanitizer-injection)

install(TARGETS texture-sanitizer RUNTIME COMPONENT sanitizer)
install(TARGETS texture-sanitizer-injection
  LIBRARY DESTINATION ${library_destination} COMPONENT sanitizer)

if(TEXTURE_TIDY_TESTS)
  add_subdirectory(tests)
endif()
if(TEXTURE_TIDY_FUZZERS)
  add_subdirectory(fuzz)
endif()
