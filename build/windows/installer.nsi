; Installs for one user, with no administrator. build/package defines VERSION, PROGRAMS (a folder) and OUT.
Unicode true
ManifestDPIAware true
RequestExecutionLevel user
SetCompressor /SOLID lzma

Name Tanda
OutFile "${OUT}"
BrandingText "Tanda ${VERSION}"
InstallDir "$LOCALAPPDATA\Programs\Tanda"

!define CLASSES "Software\Classes"
!define KIND "Tanda.Spreadsheet"
!define LISTED "Software\Microsoft\Windows\CurrentVersion\Uninstall\Tanda"

!include MUI2.nsh
!define MUI_ICON "${PROGRAMS}/icon.ico"
!define MUI_UNICON "${PROGRAMS}/icon.ico"
!define MUI_FINISHPAGE_RUN "$INSTDIR\Tanda.exe"
!define MUI_UNCONFIRMPAGE_TEXT_TOP "$(DataStays)"
!insertmacro MUI_PAGE_WELCOME
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE SpanishInternational ; the first is used where the system's is neither
!insertmacro MUI_LANGUAGE English

LangString DataStays ${LANG_SPANISHINTERNATIONAL} "Se quitará Tanda. Tus datos se quedan en esta computadora, por si la vuelves a instalar."
LangString DataStays ${LANG_ENGLISH} "Tanda will be removed. Your data stays on this computer, in case you install it again."

!macro EachExtension DO
  !insertmacro ${DO} xlsx
  !insertmacro ${DO} xlsm
  !insertmacro ${DO} xls
  !insertmacro ${DO} ods
  !insertmacro ${DO} csv
  !insertmacro ${DO} tsv
!macroend

; Tanda joins "Open with". A double click still opens her spreadsheet program.
!macro Offer EXTENSION
  WriteRegStr HKCU "${CLASSES}\.${EXTENSION}\OpenWithProgids" "${KIND}" ""
!macroend

!macro Withdraw EXTENSION
  DeleteRegValue HKCU "${CLASSES}\.${EXTENSION}\OpenWithProgids" "${KIND}"
!macroend

Section
  SetOutPath "$INSTDIR"
  File "${PROGRAMS}/Tanda.exe" "${PROGRAMS}/tanda-cli.exe" "${PROGRAMS}/LICENSE.txt"
  WriteUninstaller "$INSTDIR\uninstall.exe"
  CreateShortcut "$SMPROGRAMS\Tanda.lnk" "$INSTDIR\Tanda.exe"
  CreateShortcut "$DESKTOP\Tanda.lnk" "$INSTDIR\Tanda.exe"

  WriteRegStr HKCU "${CLASSES}\${KIND}\shell\open\command" "" '"$INSTDIR\Tanda.exe" "%1"'
  !insertmacro EachExtension Offer

  WriteRegStr HKCU "${LISTED}" DisplayName Tanda
  WriteRegStr HKCU "${LISTED}" DisplayVersion "${VERSION}"
  WriteRegStr HKCU "${LISTED}" DisplayIcon "$INSTDIR\Tanda.exe"
  WriteRegStr HKCU "${LISTED}" Publisher "The Tanda authors"
  WriteRegStr HKCU "${LISTED}" UninstallString '"$INSTDIR\uninstall.exe"'
  WriteRegDWORD HKCU "${LISTED}" NoModify 1
  WriteRegDWORD HKCU "${LISTED}" NoRepair 1
SectionEnd

; Her data, in $APPDATA\Tanda, is left alone.
Section Uninstall
  nsExec::Exec '"$INSTDIR\tanda-cli.exe" schedule off'
  Pop $0

  !insertmacro EachExtension Withdraw
  DeleteRegKey HKCU "${CLASSES}\${KIND}"
  DeleteRegKey HKCU "${LISTED}"

  Delete "$SMPROGRAMS\Tanda.lnk"
  Delete "$DESKTOP\Tanda.lnk"
  Delete "$INSTDIR\Tanda.exe"
  Delete "$INSTDIR\tanda-cli.exe"
  Delete "$INSTDIR\LICENSE.txt"
  Delete "$INSTDIR\uninstall.exe"
  RMDir "$INSTDIR"
SectionEnd
