include(Target.cmake)
