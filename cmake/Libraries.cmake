# Finds LLVM and defines how the checker's libraries and unit tests are built.

find_package(LLVM 22.1 REQUIRED CONFIG HINTS /usr/lib/llvm-22)
find_package(Clang REQUIRED CONFIG HINTS ${LLVM_DIR}/../clang)

add_library(TextureTidyBase INTERFACE)
target_include_directories(TextureTidyBase INTERFACE ${PROJECT_SOURCE_DIR})
target_include_directories(TextureTidyBase SYSTEM INTERFACE ${LLVM_INCLUDE_DIRS})
target_compile_options(TextureTidyBase INTERFACE
  -Wall -Wextra -Wno-missing-field-initializers
  $<$<BOOL:${TEXTURE_TIDY_WERROR}>:-Werror>)
# LLVMSupport names Z3 and other libraries that we never call; loading them
# would slow every start.
target_link_options(TextureTidyBase INTERFACE LINKER:--as-needed)

# texture_tidy_library(NAME SOURCES file... [LINK target...])
function(texture_tidy_library name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "SOURCES;LINK")
  add_library(${name} STATIC ${arg_SOURCES})
  target_link_libraries(${name} PUBLIC TextureTidyBase ${arg_LINK})
endfunction()

# Tests share precompiled headers, and leave the user's cache alone.
set(test_cache XDG_CACHE_HOME=${PROJECT_BINARY_DIR}/test-cache)

# texture_tidy_test(NAME SOURCES file... LINK target...)
function(texture_tidy_test name)
  if(NOT TEXTURE_TIDY_TESTS)
    return()
  endif()
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "SOURCES;LINK")
  add_executable(${name} ${arg_SOURCES})
  target_link_libraries(${name} PRIVATE
    TextureTidyBase ${arg_LINK} LLVMSupport GTest::gmock GTest::gtest_main)
  set_target_properties(${name} PROPERTIES
    RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)
  gtest_discover_tests(${name} NO_PRETTY_VALUES PROPERTIES ENVIRONMENT ${test_cache}
    DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60)
endfunction()

# Lets the target's code include FILE.inc, a string literal with the file's text.
function(texture_tidy_embed target)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${ARGN})
  foreach(file IN LISTS ARGN)
    cmake_path(GET file FILENAME name)
    file(READ ${file} text)
    file(CONFIGURE OUTPUT ${name}.inc CONTENT "R\"embedded(@text@)embedded\"" @ONLY)
  endforeach()
  target_include_directories(${target} PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
endfunction()
