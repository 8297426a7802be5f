# ITK's own regression tests, from the table in the test data, for the filters of the list.
# Where a row is prose, a file in Cases/ spells it out: STEPS_<test> is the type to read and then the steps.

set(folder ${ITKCL_TEST_DATA}/itk-baselines)
if(NOT EXISTS ${folder}/cases.tsv)
  return()
endif()

file(READ ${folder}/cases.tsv table)
string(REGEX REPLACE "[][;]" "|" table "${table}")
string(REPLACE "\n" ";" rows "${table}")
foreach(row IN LISTS rows)
  string(REPLACE "\t" ";" fields "${row}")
  set(columns name filter types parameters postprocess input check baseline tolerance confirmed difference)
  foreach(column field IN ZIP_LISTS columns fields)
    if(column)
      set(${column} "${field}")
    endif()
  endforeach()
  if(NOT filter IN_LIST ITKCL_FILTERS AND NOT DEFINED STEPS_${name})
    continue()
  endif()

  string(REGEX MATCH "^[a-z0-9]+" type "${types}")
  string(REPLACE "|" ";" steps "${filter}|${parameters}")
  if(postprocess STREQUAL "RescaleIntensity to uint8 0..255")
    list(APPEND steps RescaleToBytes)
  endif()

  if(DEFINED STEPS_${name})
    set(steps ${STEPS_${name}})
    list(POP_FRONT steps type)
  endif()

  if(check STREQUAL "md5")
    itkcl_device_test(ItkCase.${name} ${ITKCL_TEST_DRIVER} --compare-MD5 ${name}.png ${baseline}
      $<TARGET_FILE:itkcl-apply> ${folder}/${input} ${type} ${name}.png ${steps})
  elseif(check STREQUAL "threshold")
    itkcl_device_test(ItkCase.${name} itkcl-apply ${folder}/${input} ${type} ${name}.mha ${steps})
    set_tests_properties(ItkCase.${name} PROPERTIES PASS_REGULAR_EXPRESSION "Threshold ${baseline}\n")
  elseif(check STREQUAL "colour-partition")
    itkcl_device_test(ItkCase.${name}
      itkcl-apply ${folder}/${input} ${type} ${name}.mha ${steps} RequirePartition Colours=${folder}/${baseline})
  else()
    # Stricter than ITK's tolerance: the largest difference that ITK's own filter shows.
    itkcl_image_test(ItkCase.${name} ${folder}/${baseline} ${difference} ${folder}/${input} ${type} ${steps})
  endif()
endforeach()
