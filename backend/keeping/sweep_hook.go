package keeping

import "tanda/backend/store"

func init() { store.ResumeSweepHook, store.SweepHook = resumeSweep, Sweep }
