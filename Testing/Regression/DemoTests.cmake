# The demo compares each step with ITK's and fails on a difference, so it is also the test on real images.

itkcl_device_test(Demo.Phantom itkcl-demo --output Phantom)

function(itkcl_refusal name pattern)
  add_test(NAME Demo.${name}
    COMMAND ${CMAKE_COMMAND} "-DPATTERN=${pattern}" "-DCOMMAND=${ARGN}" -P ${CMAKE_CURRENT_SOURCE_DIR}/ExpectRefusal.cmake)
  set_tests_properties(Demo.${name} PROPERTIES ENVIRONMENT ${ITKCL_TEST_ENVIRONMENT})
endfunction()

set(demo $<TARGET_FILE:itkcl-demo>)
file(WRITE ${CMAKE_CURRENT_BINARY_DIR}/NotDicom/text.nii "This is no image.")
itkcl_refusal(MissingFile "cannot read absent.mha: No such file" ${demo} absent.mha)
itkcl_refusal(DamagedFile "cannot read NotDicom/text.nii: it is damaged" ${demo} NotDicom/text.nii)
itkcl_refusal(FolderWithoutDicom "no DICOM series" ${demo} NotDicom)
itkcl_refusal(UnknownDevice "ITKCL_DEVICE.*abacus.*the devices are" ITKCL_DEVICE=abacus ${demo})
itkcl_refusal(BadMode "ITKCL_MODE is .fast." ITKCL_MODE=fast ${demo})
itkcl_refusal(BadLog "ITKCL_LOG is .yes." ITKCL_LOG=yes ${demo})
itkcl_refusal(BadMemoryLimit "ITKCL_MEMORY_LIMIT is .lots." ITKCL_MEMORY_LIMIT=lots ${demo})

file(GLOB images ${ITKCL_TEST_DATA}/*.gz ${ITKCL_TEST_DATA}/*.mha ${ITKCL_TEST_DATA}/*.nrrd ${ITKCL_TEST_DATA}/*.png
  ${ITKCL_TEST_DATA}/*.tif ${ITKCL_TEST_DATA}/*dicom)
foreach(image IN LISTS images)
  cmake_path(GET image STEM name)
  if(name MATCHES "_4d")
    itkcl_refusal(${name} "more than three dimensions" ${demo} ${image})
  else()
    itkcl_device_test(Demo.${name} itkcl-demo ${image} --output ${name})
  endif()
endforeach()

function(itkcl_nuclei_test name table)
  itkcl_device_test(Nuclei.${name} ${CMAKE_COMMAND} -DPROGRAM=$<TARGET_FILE:itkcl-nuclei> -DIMAGE=${ARGN}
    -DFOLDER=Nuclei${name} -DTABLE=${table} -P ${CMAKE_CURRENT_SOURCE_DIR}/CheckNuclei.cmake)
endfunction()

# The last of twelve is the ball of radius 8 around (20, 20, 20).
itkcl_nuclei_test(Phantom ".12,[^a-z]*,13,27,13,27,13,27.$")
if(EXISTS ${ITKCL_TEST_DATA}/fluo_nuclei_3d.tif)
  itkcl_nuclei_test(Stack "last_z.1," ${ITKCL_TEST_DATA}/fluo_nuclei_3d.tif)
endif()
itkcl_refusal(NucleiOfAMissingFile "itkcl-nuclei: cannot read absent.tif" $<TARGET_FILE:itkcl-nuclei> absent.tif)

set(register $<TARGET_FILE:itkcl-register>)
itkcl_device_test(Register.Phantoms
  ${CMAKE_COMMAND} -DPROGRAM=${register} -P ${CMAKE_CURRENT_SOURCE_DIR}/CheckRegister.cmake)
itkcl_refusal(RegisterAMissingFile "itkcl-register: cannot read absent.nii" ${register} absent.nii absent.nii)
itkcl_refusal(RegisterASlice "single slice" ${register} ${CMAKE_CURRENT_SOURCE_DIR}/Baseline/Median2D.mha
  ${CMAKE_CURRENT_SOURCE_DIR}/Baseline/Median2D.mha --output RegisterASlice)
