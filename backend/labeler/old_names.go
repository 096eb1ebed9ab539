package labeler

// Watch is the earlier name of FollowOptions.
type Watch = FollowOptions
