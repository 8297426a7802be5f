# Runs one small case of PROGRAM, and checks the reports' form and the comparison. It judges no time.

set(case "BinaryThreshold/uint8/256x256")
execute_process(
  COMMAND ${PROGRAM} --filter ^${case} --runs 2 --json run.json --csv run.csv --markdown run.md
  COMMAND_ERROR_IS_FATAL ANY)
foreach(report run.csv run.md)
  file(READ ${report} text)
  if(NOT text MATCHES "${case}\"?[, |]+[0-9]")
    message(FATAL_ERROR "${report} lacks the case:\n${text}")
  endif()
endforeach()

file(READ run.json json)
foreach(measure first resident host itk)
  string(JSON milliseconds GET "${json}" cases ${case} ${measure} ms)
endforeach()
foreach(measure resident host itk)
  string(JSON estimate GET "${json}" cases ${case} ${measure} estimate_ms)
  if(NOT estimate GREATER 0)
    message(FATAL_ERROR "The estimate for ${measure} is ${estimate}")
  endif()
endforeach()
string(JSON slower SET "${json}" cases ${case} host ms 1e9)
file(WRITE slower.json "${slower}")

execute_process(COMMAND ${PROGRAM} --compare slower.json run.json COMMAND_ERROR_IS_FATAL ANY)
execute_process(COMMAND ${PROGRAM} --compare run.json slower.json RESULT_VARIABLE status OUTPUT_VARIABLE output)
if(status EQUAL 0 OR NOT output MATCHES "host.*slower")
  message(FATAL_ERROR "The comparison missed a regression:\n${output}")
endif()

# An image of 4 x 3 x 2 bytes, which the case reads and writes once.
file(WRITE image.mha "NDims = 3\nDimSize = 4 3 2\nElementType = MET_UCHAR\nElementDataFile = LOCAL\nabcdefghijklmnopqrstuvwx")
execute_process(
  COMMAND ${PROGRAM} --image image.mha --filter ^BinaryThreshold/uint8 --measures host --runs 1 --json image.json
  COMMAND_ERROR_IS_FATAL ANY)
file(READ image.json json)
string(JSON bytes GET "${json}" cases BinaryThreshold/uint8/4x3x2 host bytes)
if(NOT bytes EQUAL 48)
  message(FATAL_ERROR "The case of the image moved ${bytes} bytes")
endif()
