# CPack runs this on the files that it is about to pack. Debian's policy wants a changelog, and that and the man page
# compressed.
if(NOT CPACK_GENERATOR STREQUAL DEB)
  return()
endif()

set(share ${CPACK_TEMPORARY_DIRECTORY}/usr/share)
set(changelog ${share}/doc/millstack/changelog)
string(TIMESTAMP now "%a, %d %b %Y %H:%M:%S +0000" UTC)
file(WRITE ${changelog} "millstack (${CPACK_PACKAGE_VERSION}) unstable; urgency=medium\n\n"
                        "  * Release ${CPACK_PACKAGE_VERSION}.\n\n"
                        " -- ${CPACK_PACKAGE_CONTACT}  ${now}\n")
file(CHMOD ${changelog} PERMISSIONS OWNER_READ OWNER_WRITE GROUP_READ WORLD_READ)
execute_process(COMMAND gzip -9 --no-name ${changelog} ${share}/man/man6/millstack.6 COMMAND_ERROR_IS_FATAL ANY)
