function(itkcl_vessels_test name report)
  itkcl_device_test(Vessels.${name} ${CMAKE_COMMAND} -DPROGRAM=$<TARGET_FILE:itkcl-vessels> -DDRIVER=${ITKCL_TEST_DRIVER}
    -DIMAGE=${ARGN} -DFOLDER=Vessels${name} -DREPORT=${report} -P ${CMAKE_CURRENT_SOURCE_DIR}/CheckVessels.cmake)
endfunction()

itkcl_vessels_test(Phantom "bright,.in.3D")
if(EXISTS ${ITKCL_TEST_DATA}/angio_dsa_2d.png)
  itkcl_vessels_test(Angiogram "dark,.in.2D" ${ITKCL_TEST_DATA}/angio_dsa_2d.png)
endif()
itkcl_refusal(VesselsOfAMissingFile "itkcl-vessels: cannot read absent.png" $<TARGET_FILE:itkcl-vessels> absent.png)
