# Writes the files in INPUTS, as {name in NAMES, text} pairs, to OUTPUT.
set(table "")
foreach(name input IN ZIP_LISTS NAMES INPUTS)
  file(READ ${input} text)
  string(APPEND table "{\"${name}\", R\"embedded(${text})embedded\"sv},\n")
endforeach()
file(WRITE ${OUTPUT} "${table}")
