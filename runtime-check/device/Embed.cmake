# cmake -DNAME=Hooks -P Embed.cmake makes HooksPtx.cpp of Hooks.ptx.
file(READ ${NAME}.ptx ptx)
file(WRITE ${NAME}Ptx.cpp "#include \"runtime-check/device/Embedded.h\"
const char *const ttidy::sanitizer::${NAME}Ptx = R\"ptx(${ptx})ptx\";
")
