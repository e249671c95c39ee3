# Each of these compiles files into TARGET as `despatch::embedded::FUNCTION()`, which returns each one's name and bytes.
# Declare it with `protocol/codec/embedded.hpp`'s types.
cmake_policy(VERSION 3.25)

function(write_embedding source function)
  set(body "")
  set(rows "")
  set(index 0)
  foreach(file IN LISTS ARGN)
    cmake_path(GET file FILENAME name)
    set(symbol "despatch_${function}_${index}")
    string(APPEND body
      "asm(R\"(.pushsection .rodata\n${symbol}: .incbin \"${file}\"\n${symbol}_end:\n.popsection)\");\n"
      "extern \"C\" __attribute__((visibility(\"hidden\"))) const char ${symbol}[], ${symbol}_end[];\n")
    string(APPEND rows "    {\"${name}\", {${symbol}, ${symbol}_end}},\n")
    math(EXPR index "${index} + 1")
  endforeach()
  file(CONFIGURE OUTPUT ${source} @ONLY CONTENT
    "#include \"protocol/codec/embedded.hpp\"\n${body}namespace despatch::embedded {\nFiles ${function}() {\n  return {\n${rows}  };\n}\n}\n")
endfunction()

# embed_files(TARGET FUNCTION file...)
function(embed_files target function)
  set(source ${CMAKE_CURRENT_BINARY_DIR}/embedded_${function}.cpp)
  write_embedding(${source} ${function} ${ARGN})
  set_source_files_properties(${source} PROPERTIES OBJECT_DEPENDS "${ARGN}" SKIP_UNITY_BUILD_INCLUSION ON)
  target_sources(${target} PRIVATE ${source})
endfunction()

# embed_folder(TARGET FUNCTION FOLDER COMMAND word... DEPENDS file...) is for files whose names are known only when the
# command has written them.
function(embed_folder target function folder)
  set(source ${CMAKE_CURRENT_BINARY_DIR}/embedded_${function}.cpp)
  add_custom_command(
    OUTPUT ${source}
    COMMAND ${CMAKE_COMMAND} -E rm -rf ${folder} ${source}
    ${ARGN}
    COMMAND ${CMAKE_COMMAND} -Dsource=${source} -Dfunction=${function} -Dfolder=${folder} -P ${CMAKE_CURRENT_FUNCTION_LIST_FILE}
    VERBATIM)
  target_sources(${target} PRIVATE ${source})
endfunction()

if(CMAKE_SCRIPT_MODE_FILE)
  file(GLOB files ${folder}/*)
  write_embedding(${source} ${function} ${files})
endif()
