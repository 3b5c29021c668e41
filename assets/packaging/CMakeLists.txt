# What `cmake --install` and CPack put in place. The binary holds its own assets.
include(GNUInstallDirs)
set(data ${CMAKE_INSTALL_DATADIR})

configure_file(millstack.6 millstack.6 @ONLY)
install(TARGETS millstack)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/millstack.6 DESTINATION ${CMAKE_INSTALL_MANDIR}/man6)
install(FILES millstack.bash DESTINATION ${data}/bash-completion/completions RENAME millstack)
install(FILES millstack.fish DESTINATION ${data}/fish/vendor_completions.d)
install(FILES ${PROJECT_SOURCE_DIR}/README.md copyright TYPE DOC)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs TYPE DOC REGEX "/pictures/.*\\.py$" EXCLUDE
        PATTERN __pycache__ EXCLUDE)

# Debian's zsh reads site-functions only under /usr/local, and vendor-completions under /usr.
install(CODE "
  set(folder site-functions)
  if(CMAKE_INSTALL_PREFIX STREQUAL /usr AND EXISTS /etc/debian_version)
    set(folder vendor-completions)
  endif()
  file(INSTALL \"${CMAKE_CURRENT_SOURCE_DIR}/millstack.zsh\" RENAME _millstack
       DESTINATION \"\${CMAKE_INSTALL_PREFIX}/${data}/zsh/\${folder}\")")

set(CPACK_GENERATOR TGZ)
find_program(DPKG_SHLIBDEPS dpkg-shlibdeps)
if(DPKG_SHLIBDEPS)
  list(APPEND CPACK_GENERATOR DEB)
endif()
set(CPACK_PACKAGE_FILE_NAME millstack-${PROJECT_VERSION}-${CMAKE_SYSTEM_NAME}-${CMAKE_SYSTEM_PROCESSOR})
set(CPACK_PACKAGE_CONTACT "The Millstack project <maintainers@millstack.invalid>"
    CACHE STRING "The packages' maintainer, as NAME <ADDRESS>")
set(CPACK_PACKAGE_DESCRIPTION
    "Two board games with animated moves, lessons, puzzles, a study board, play\nover a network and a computer opponent of six levels.")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
# The section games would have the program in /usr/games, and scripts know it as /usr/bin/millstack.
set(CPACK_DEBIAN_PACKAGE_SECTION misc)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "ncurses-term")
set(CPACK_PRE_BUILD_SCRIPTS ${CMAKE_CURRENT_SOURCE_DIR}/debian.cmake)
include(CPack)
