# build/package runs this from the project's root, and sets the variables.
name: tanda
version: ${VERSION}
arch: ${ARCH}
section: misc
maintainer: The Tanda authors
license: MIT
description: |-
  See what the customers of a small shop say
  Tanda imports an order spreadsheet into a local database, with the phone
  numbers removed, and shows its comments by topic and tone.
depends:
  - libc6 (>= ${GLIBC})
  - libgtk-3-0t64 | libgtk-3-0
  - libwebkit2gtk-4.1-0
recommends:
  - cron | cron-daemon # for unattended work
  - gnome-keyring | kwalletmanager | keepassxc # for the API key
contents:
  - { src: build/dist/work/tanda, dst: /usr/bin/tanda, file_info: { mode: 0755 } }
  - { src: build/linux/tanda.desktop, dst: /usr/share/applications/tanda.desktop }
  - { src: frontend/public/icon.svg, dst: /usr/share/icons/hicolor/scalable/apps/tanda.svg }
  - { src: LICENSE, dst: /usr/share/doc/tanda/copyright }
