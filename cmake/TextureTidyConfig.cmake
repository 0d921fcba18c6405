include(${CMAKE_CURRENT_LIST_DIR}/TextureTidyTargets.cmake)
include(${CMAKE_CURRENT_LIST_DIR}/TextureTidyAddCheck.cmake)
