# embed_files(TARGET FUNCTION file...) compiles files into TARGET as `despatch::embedded::FUNCTION()`, which returns
# each one's name and bytes. Declare it with `protocol/codec/embedded.hpp`'s types.
function(embed_files target function)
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
  set(source ${CMAKE_CURRENT_BINARY_DIR}/embedded_${function}.cpp)
  file(CONFIGURE OUTPUT ${source} @ONLY CONTENT
    "#include \"protocol/codec/embedded.hpp\"\n${body}namespace despatch::embedded {\nFiles ${function}() {\n  return {\n${rows}  };\n}\n}\n")
  set_source_files_properties(${source} PROPERTIES OBJECT_DEPENDS "${ARGN}" SKIP_UNITY_BUILD_INCLUSION ON)
  target_sources(${target} PRIVATE ${source})
endfunction()
