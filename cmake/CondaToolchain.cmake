# Builds with what scripts/conda.sh installs. Its sysroot is old, so the checker
# starts on systems that are older than this one.
cmake_path(SET conda NORMALIZE ${CMAKE_CURRENT_LIST_DIR}/../build-conda)

set(CMAKE_C_COMPILER ${conda}/bin/clang)
set(CMAKE_CXX_COMPILER ${conda}/bin/clang++)
set(CMAKE_SYSROOT ${conda}/${CMAKE_HOST_SYSTEM_PROCESSOR}-conda-linux-gnu/sysroot)
set(CMAKE_PREFIX_PATH ${conda})

# conda's configuration of Clang adds a run path that would outlive installation.
set(CMAKE_C_FLAGS_INIT --no-default-config)
set(CMAKE_CXX_FLAGS_INIT --no-default-config)
set(CMAKE_EXE_LINKER_FLAGS_INIT "-L\"${conda}/lib\" -Wl,-rpath-link,\"${conda}/lib\"")
set(CMAKE_BUILD_RPATH ${conda}/lib)

set(TEXTURE_TIDY_PORTABLE ON)
set(CMAKE_INSTALL_LIBDIR lib CACHE PATH "The same whichever system builds")
set(ZLIB_USE_STATIC_LIBS ON)
# The sanitizer needs the libbacktrace of the system's GCC, so it is built apart.
set(CMAKE_DISABLE_FIND_PACKAGE_CUDAToolkit ON CACHE BOOL "Leave out the sanitizer")
