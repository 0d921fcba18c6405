# cmake -DNAME=Hooks -DFORM=ptx -P Embed.cmake makes HooksCode.cpp of Hooks.ptx.
file(READ ${NAME}.${FORM} digits HEX)
string(REGEX REPLACE "(..)" "\\\\x\\1" bytes "${digits}")
file(WRITE ${NAME}Code.cpp "#include \"runtime-check/device/Embedded.h\"
alignas(8) static const char Bytes[] = \"${bytes}\";
const char *const ttidy::sanitizer::${NAME}Code = Bytes;
")
