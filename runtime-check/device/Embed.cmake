# cmake -DINPUT=Hooks.ptx -DOUTPUT=HooksPtx.cpp -P Embed.cmake
file(READ ${INPUT} ptx)
file(WRITE ${OUTPUT} "#include \"runtime-check/device/Hooks.h\"
const char *const ttidy::sanitizer::HooksPtx = R\"ptx(${ptx})ptx\";
")
